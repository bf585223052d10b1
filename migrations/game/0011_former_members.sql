CREATE TABLE `former_members` (
	`id` integer PRIMARY KEY NOT NULL,
	`seat` integer NOT NULL,
	`player_id` text,
	`name` text,
	`left` text NOT NULL,
	`at` integer NOT NULL,
	`seen` text NOT NULL
);
