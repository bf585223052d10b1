CREATE TABLE `careers` (
	`id` text PRIMARY KEY NOT NULL,
	`mu` real NOT NULL,
	`sigma` real NOT NULL,
	`races` integer NOT NULL,
	`last_raced_at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `rebuild` (
	`after_result` integer DEFAULT 0 NOT NULL,
	`after_player` text DEFAULT '' NOT NULL,
	`due_at` integer NOT NULL
);
