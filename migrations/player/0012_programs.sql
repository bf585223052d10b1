ALTER TABLE `profile` ADD `program` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `profile` ADD `listing` text;