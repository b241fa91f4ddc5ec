package judge.platform.store;

import java.time.Clock;
import judge.engine.sandbox.Folders;

/** What every feature keeps in the database. A feature's own tables have classes of their own, which are made on this. */
public record Store(
        Database database,
        Clock clock,
        Accounts accounts,
        Bundles bundles,
        Submissions submissions,
        Jobs jobs,
        Workers workers) {
    public static Store on(Database database, Folders folders, Clock clock) {
        return new Store(
                database,
                clock,
                new Accounts(database, clock),
                new Bundles(database, folders),
                new Submissions(database, clock),
                new Jobs(database, clock),
                new Workers(database, clock));
    }
}
