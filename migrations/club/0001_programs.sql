ALTER TABLE `members` ADD `program` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `seasons` ADD `rated` integer DEFAULT false NOT NULL;