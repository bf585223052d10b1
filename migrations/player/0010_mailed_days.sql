CREATE TABLE `mailed_days` (
	`season_id` text NOT NULL,
	`day` integer NOT NULL,
	PRIMARY KEY(`season_id`, `day`)
);
