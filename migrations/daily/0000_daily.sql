CREATE TABLE `outbox` (
	`kind` text NOT NULL,
	`key` text NOT NULL,
	`to` text NOT NULL,
	`body` text NOT NULL,
	`raised_at` integer NOT NULL,
	`due_at` integer NOT NULL,
	`attempts` integer DEFAULT 0 NOT NULL,
	`version` integer DEFAULT 0 NOT NULL,
	PRIMARY KEY(`kind`, `key`)
);
--> statement-breakpoint
CREATE TABLE `rides` (
	`id` integer PRIMARY KEY NOT NULL,
	`game_id` text NOT NULL,
	`player_id` text,
	`name` text,
	`version` integer DEFAULT 1 NOT NULL,
	`game_version` integer DEFAULT 0 NOT NULL,
	`status` text DEFAULT 'riding' NOT NULL,
	`score` text,
	`board_order` text
);
--> statement-breakpoint
CREATE UNIQUE INDEX `rides_game_id_unique` ON `rides` (`game_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `rides_player_id_unique` ON `rides` (`player_id`);--> statement-breakpoint
CREATE INDEX `rides_board_order` ON `rides` (`board_order`);--> statement-breakpoint
CREATE TABLE `score_counts` (
	`score_key` text PRIMARY KEY NOT NULL,
	`rides` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `stage` (
	`date` text PRIMARY KEY NOT NULL,
	`seed` text NOT NULL,
	`created` text NOT NULL,
	`champion_game_id` text NOT NULL,
	`champion_version` integer DEFAULT 0 NOT NULL,
	`champion_score` text
);
