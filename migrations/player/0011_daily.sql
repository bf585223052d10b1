CREATE TABLE `rides` (
	`id` text PRIMARY KEY NOT NULL,
	`ruleset` text NOT NULL,
	`version` integer NOT NULL,
	`entry` text NOT NULL
);
