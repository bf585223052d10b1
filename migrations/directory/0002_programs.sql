CREATE TABLE `programs` (
	`id` text PRIMARY KEY NOT NULL,
	`sent_at` integer NOT NULL,
	`rank` text NOT NULL,
	`seen_at` integer NOT NULL,
	`entry` text
);
--> statement-breakpoint
CREATE INDEX `programs_seen_at` ON `programs` (`seen_at`);