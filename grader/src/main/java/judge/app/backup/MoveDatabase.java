package judge.app.backup;

import judge.engine.sandbox.Folders;
import judge.platform.cli.Home;
import judge.platform.store.Database;
import judge.platform.store.PostgresAddress;
import judge.platform.store.Transfer;

/** Copies a home's SQLite database to an empty PostgreSQL one, and has the home use that from then on. */
public record MoveDatabase(Home home, Folders folders) {
    /** Returns the number of submissions. */
    public int to(Database target, PostgresAddress address) {
        try (Database from = Database.sqlite(home.sqliteFile(), folders)) {
            int submissions = Transfer.copy(from, target);
            home.rememberDatabase(address);
            return submissions;
        }
    }
}
