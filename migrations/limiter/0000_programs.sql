CREATE TABLE `buckets` (
	`key` text PRIMARY KEY NOT NULL,
	`full_at` integer NOT NULL
);
