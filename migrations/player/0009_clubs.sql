CREATE TABLE `clubs` (
	`id` text PRIMARY KEY NOT NULL,
	`version` integer NOT NULL,
	`entry` text
);
