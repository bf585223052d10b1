CREATE TABLE `replies` (
	`id` text PRIMARY KEY NOT NULL,
	`verdict` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `turn_keys` (
	`id` integer PRIMARY KEY NOT NULL,
	`hash` text NOT NULL,
	`seat` integer NOT NULL,
	`player_id` text NOT NULL,
	`turn` integer NOT NULL,
	`shown` text NOT NULL
);
--> statement-breakpoint
ALTER TABLE `game` ADD `revision` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `messages` ADD `player_id` text;