import journal from './meta/_journal.json';
import m0000 from './0000_ratings.sql';

  export default {
    journal,
    migrations: {
      m0000
    }
  }
  