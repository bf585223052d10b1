import journal from './meta/_journal.json';
import m0000 from './0000_initial.sql';
import m0001 from './0001_mail.sql';
import m0002 from './0002_rematch.sql';
import m0003 from './0003_programs.sql';
import m0004 from './0004_outbox.sql';
import m0005 from './0005_warnings.sql';
import m0006 from './0006_unread.sql';
import m0007 from './0007_devices.sql';
import m0008 from './0008_held_seats.sql';
import m0009 from './0009_clubs.sql';
import m0010 from './0010_mailed_days.sql';
import m0011 from './0011_daily.sql';
import m0012 from './0012_programs.sql';
import m0013 from './0013_profiles.sql';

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
m0013
    }
  }
  