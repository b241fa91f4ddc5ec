package judge.store;

import java.time.Clock;
import judge.sandbox.Folders;

/** Everything that a server keeps, by subject. */
public record Store(
        Database database,
        Accounts accounts,
        Bundles bundles,
        Contests contests,
        Teams teams,
        Messages messages,
        Submissions submissions,
        Judgings judgings,
        Rejudges rejudges,
        Workers workers) {

    public Assignments assignments() {
        return new Assignments(database);
    }

    public ContestSetups setups() {
        return new ContestSetups(database);
    }

    public ContestEntries entries() {
        return new ContestEntries(database);
    }

    public Drafts drafts() {
        return new Drafts(database);
    }

    public Enrolments enrolments() {
        return new Enrolments(database);
    }

    public HandIns handIns() {
        return new HandIns(database);
    }

    public KeptFindings findings() {
        return new KeptFindings(database);
    }

    public static Store on(Database database, Folders folders, Clock clock) {
        Bundles bundles = new Bundles(database, folders);
        return new Store(
                database,
                new Accounts(database, clock),
                bundles,
                new Contests(database, clock),
                new Teams(database),
                new Messages(database, clock),
                new Submissions(database, clock),
                new Judgings(database, clock),
                new Rejudges(database, bundles, clock),
                new Workers(database, clock));
    }
}
