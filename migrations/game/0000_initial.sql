CREATE TABLE `game` (
	`id` text PRIMARY KEY NOT NULL,
	`ruleset` text NOT NULL,
	`seed` text NOT NULL,
	`host_id` text NOT NULL,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `invitations` (
	`hash` text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE `log` (
	`position` integer PRIMARY KEY NOT NULL,
	`at` integer NOT NULL,
	`decision` text,
	`seen` text NOT NULL,
	`events` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `log_decision_unique` ON `log` (`decision`);--> statement-breakpoint
CREATE TABLE `members` (
	`seat` integer PRIMARY KEY NOT NULL,
	`player_id` text NOT NULL,
	`name` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `outbox` (
	`receiver` text PRIMARY KEY NOT NULL,
	`position` integer NOT NULL,
	`attempts` integer NOT NULL,
	`due_at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `snapshot` (
	`id` integer PRIMARY KEY NOT NULL,
	`format` integer NOT NULL,
	`body` text NOT NULL
);
