import journal from './meta/_journal.json';
import m0000 from './0000_initial.sql';
import m0001 from './0001_talk.sql';
import m0002 from './0002_handover.sql';
import m0003 from './0003_mail.sql';
import m0004 from './0004_rematch.sql';
import m0005 from './0005_removal.sql';
import m0006 from './0006_outbox.sql';
import m0007 from './0007_preferences.sql';
import m0008 from './0008_unread.sql';
import m0009 from './0009_proposals.sql';
import m0010 from './0010_unsent_keys.sql';
import m0011 from './0011_former_members.sql';
import m0012 from './0012_rematch_of.sql';
import m0013 from './0013_held_seats.sql';
import m0014 from './0014_clubs.sql';
import m0015 from './0015_daily.sql';
import m0016 from './0016_programs.sql';
import m0017 from './0017_programs_at_start.sql';

  export default {
    journal,
    migrations: {
      m0000,
m0001,
m0002,
m0003,
m0004,
m0005,
m0006,
m0007,
m0008,
m0009,
m0010,
m0011,
m0012,
m0013,
m0014,
m0015,
m0016,
m0017
    }
  }
  