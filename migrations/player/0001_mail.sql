CREATE TABLE `errands` (
	`game_id` text PRIMARY KEY NOT NULL,
	`attempts` integer DEFAULT 0 NOT NULL,
	`due_at` integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE `failure` (
	`id` integer PRIMARY KEY NOT NULL,
	`since` integer NOT NULL,
	`cause` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `notices` (
	`key` text PRIMARY KEY NOT NULL,
	`about` text NOT NULL,
	`raised_at` integer NOT NULL,
	`due_at` integer NOT NULL,
	`attempts` integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE `unsubscribe_keys` (
	`id` integer PRIMARY KEY NOT NULL,
	`hash` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `uses` (
	`key` text PRIMARY KEY NOT NULL,
	`quota` text NOT NULL,
	`ends_at` integer NOT NULL
);
--> statement-breakpoint
ALTER TABLE `games` ADD `turn` integer;--> statement-breakpoint
ALTER TABLE `games` ADD `missed` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `profile` ADD `email` text;--> statement-breakpoint
ALTER TABLE `profile` ADD `site` text;--> statement-breakpoint
ALTER TABLE `profile` ADD `settings` text DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE `profile` ADD `closed` text;