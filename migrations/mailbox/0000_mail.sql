CREATE TABLE `mails` (
	`id` integer PRIMARY KEY NOT NULL,
	`to` text NOT NULL,
	`at` integer NOT NULL,
	`mail` text NOT NULL
);
