CREATE TABLE `changes` (
	`result` integer NOT NULL,
	`seat` integer NOT NULL,
	`player_id` text,
	`place` integer NOT NULL,
	`left` integer NOT NULL,
	`expected_place` real NOT NULL,
	`before` integer NOT NULL,
	`after` integer NOT NULL,
	`provisional` integer NOT NULL,
	`exempt` text,
	PRIMARY KEY(`result`, `seat`)
);
--> statement-breakpoint
CREATE INDEX `history` ON `changes` (`player_id`,`result`);--> statement-breakpoint
CREATE TABLE `players` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text,
	`pool` text DEFAULT 'people' NOT NULL,
	`mu` real NOT NULL,
	`sigma` real NOT NULL,
	`races` integer DEFAULT 0 NOT NULL,
	`listed_until` integer,
	`rank` text
);
--> statement-breakpoint
CREATE INDEX `leaderboard` ON `players` (`pool`,`rank`);--> statement-breakpoint
CREATE INDEX `idle` ON `players` (`listed_until`);--> statement-breakpoint
CREATE TABLE `results` (
	`id` integer PRIMARY KEY NOT NULL,
	`game_id` text NOT NULL,
	`at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `results_game_id_unique` ON `results` (`game_id`);