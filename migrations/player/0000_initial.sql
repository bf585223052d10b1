CREATE TABLE `games` (
	`id` text PRIMARY KEY NOT NULL,
	`position` integer NOT NULL,
	`rank` text,
	`entry` text
);
--> statement-breakpoint
CREATE INDEX `games_rank` ON `games` (`rank`);--> statement-breakpoint
CREATE TABLE `profile` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`claimed_email` text,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `tokens` (
	`hash` text PRIMARY KEY NOT NULL,
	`created_at` integer NOT NULL
);
