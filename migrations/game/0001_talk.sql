CREATE TABLE `messages` (
	`id` integer PRIMARY KEY NOT NULL,
	`key` text NOT NULL,
	`seat` integer NOT NULL,
	`to` integer,
	`text` text NOT NULL,
	`at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `messages_key_unique` ON `messages` (`key`);