CREATE TABLE `lobbies` (
	`id` text PRIMARY KEY NOT NULL,
	`ruleset` text NOT NULL,
	`pace` text NOT NULL,
	`rank` text NOT NULL,
	`until` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `lobbies_rank` ON `lobbies` (`ruleset`,`pace`,`rank`);--> statement-breakpoint
CREATE INDEX `lobbies_until` ON `lobbies` (`until`);--> statement-breakpoint
CREATE TABLE `waiting` (
	`game_id` text NOT NULL,
	`player_id` text NOT NULL,
	`ruleset` text NOT NULL,
	`pace` text NOT NULL,
	`seen_at` integer NOT NULL,
	`claim_ends` integer,
	PRIMARY KEY(`game_id`, `player_id`)
);
--> statement-breakpoint
CREATE INDEX `waiting_player` ON `waiting` (`player_id`,`ruleset`,`pace`,`seen_at`);--> statement-breakpoint
CREATE INDEX `waiting_claim_ends` ON `waiting` (`claim_ends`);