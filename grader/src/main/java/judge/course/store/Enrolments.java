package judge.course.store;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import judge.engine.model.text.TypedText;
import judge.marking.lms.ClassList;
import judge.marking.work.StudentKey;
import judge.platform.store.Account;
import judge.platform.store.Accounts;
import judge.platform.store.Database;
import judge.platform.store.Secrets;
import judge.platform.store.Store;
import org.jdbi.v3.core.Handle;

/** Who takes which assignment, and who helps to mark. */
public final class Enrolments {
    private static final String SELECT = """
            select e.id as number, e.student_key, student_id, e.name, section, account_id, login, password_hash
            from enrolment e join student s on s.student_key = e.student_key join account a on a.id = account_id
            """;

    private final Database database;

    /** A student of one assignment. Numbers rise in the order of enrolment. */
    public record Enrolment(
            long number,
            String studentKey,
            String studentId,
            String name,
            String section,
            long accountId,
            String login,
            String passwordHash) {
        public Account account() {
            return new Account(accountId, login, name);
        }
    }

    /** Marks one section, or all if it is empty, and of those students the {@code share}th of every {@code shares}. */
    public record Assistant(
            long id, String login, String name, String passwordHash, String section, int share, int shares) {
        public Account account() {
            return new Account(id, login, name);
        }
    }

    public Enrolments(Store store) {
        this.database = store.database();
    }

    /** A student who is there already keeps their login, and takes the name and the section that are given. */
    public void add(long assignment, List<ClassList.Student> students, Supplier<String> passwordHash) {
        database.write(handle -> {
            Assignments.touch(handle, assignment);
            add(handle, assignment, students, passwordHash);
            return students;
        });
    }

    static void add(Handle handle, long assignment, List<ClassList.Student> students, Supplier<String> passwordHash) {
        Set<String> known = new HashSet<>(Database.list(handle, String.class, "select student_key from student"));
        for (ClassList.Student student : students) {
            String key = StudentKey.of(student.id());
            if (known.add(key)) {
                Account account = account(handle, key, "student", student.name(), passwordHash.get());
                handle.execute("insert into student values (?, ?)", key, account.id());
            } else if (!student.name().equals(student.id())) {
                handle.execute(
                        "update account set name = ?, name_key = ? where id = (select account_id from student where student_key = ?)",
                        student.name(),
                        TypedText.key(student.name()),
                        key);
            }
            int updated = handle.execute(
                    """
                    update enrolment set name = case when ? then name else ? end, section = coalesce(nullif(?, ''), section)
                    where assignment_id = ? and student_key = ?""", student.name().equals(student.id()), student.name(), student.section(), assignment, key);
            if (updated == 0) {
                Accounts.unlock(handle, key);
                String sql =
                        "insert into enrolment (assignment_id, student_key, student_id, name, section) values (?, ?, ?, ?, ?)";
                handle.execute(sql, assignment, key, student.id(), student.name(), student.section());
            }
        }
    }

    /** The login is the wanted one where that is free and easy to type. */
    private static Account account(Handle handle, String wanted, String otherwise, String name, String passwordHash) {
        Optional<Account> account = wanted.matches("[a-z0-9][a-z0-9._@-]{0,59}")
                ? Accounts.create(handle, wanted, name, passwordHash)
                : Optional.empty();
        while (account.isEmpty()) {
            account = Accounts.create(handle, otherwise + "-" + Secrets.readable(1), name, passwordHash);
        }
        return account.get();
    }

    /** Their work and their marks stay. With their last assignment their slip stops working, until they are enrolled again. */
    public void remove(long assignment, long number, long now) {
        database.write(handle -> {
            Assignments.touch(handle, assignment);
            String sql = "delete from enrolment where assignment_id = ? and id = ? returning student_key";
            List<String> keys = Database.list(handle, String.class, sql, assignment, number);
            for (String key : keys) {
                Database.list(
                                handle,
                                Long.class,
                                "select account_id from student where student_key = ? and student_key not in (select student_key from enrolment)"
                                        // A team needs its login until its room's contest is over.
                                        + " and account_id not in (select account_id from team join contest on contest.id = contest_id where admission <> 'SOLO' and (starts_at is null or starts_at + duration_millis > ?))",
                                key,
                                now)
                        .forEach(account -> Accounts.lock(handle, account));
            }
            return keys;
        });
    }

    public List<Enrolment> of(long assignment) {
        return database.list(Enrolment.class, SELECT + "where assignment_id = ? order by e.id", assignment);
    }

    public Optional<Enrolment> find(long assignment, Account account) {
        return database.first(
                Enrolment.class, SELECT + "where assignment_id = ? and account_id = ?", assignment, account.id());
    }

    public Set<Long> assignmentsOf(Account account) {
        return Set.copyOf(database.list(
                Long.class,
                "select assignment_id from enrolment e join student s on s.student_key = e.student_key where account_id = ?",
                account.id()));
    }

    public List<Assistant> assistants() {
        return database.list(
                Assistant.class,
                "select id, login, name, password_hash, section, share, shares from assistant join account on id = account_id order by id");
    }

    public long addAssistant(String name, String passwordHash, String section, int share, int shares) {
        return database.write(handle -> {
            long id = account(handle, TypedText.key(name), "assistant", name, passwordHash)
                    .id();
            handle.execute("insert into assistant values (?, ?, ?, ?)", id, section, share, shares);
            return id;
        });
    }

    public void assign(long assistant, String section, int share, int shares) {
        String sql = "update assistant set section = ?, share = ?, shares = ? where account_id = ?";
        database.execute(sql, section, share, shares, assistant);
    }

    /** The account stays, since the log names it, but nobody can sign in to it. */
    public void dismiss(long assistant) {
        database.write(handle -> handle.execute("delete from assistant where account_id = ?", assistant)
                + handle.execute("update account set password_hash = '' where id = ?", assistant)
                + Accounts.revoke(handle, "account_id", assistant));
    }
}
