CREATE TABLE `games` (
	`id` text PRIMARY KEY NOT NULL,
	`position` integer NOT NULL,
	`listing` text,
	`rank` text NOT NULL,
	`entry` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `games_listing_rank` ON `games` (`listing`,`rank`);