package judge.store;

import java.time.Clock;
import java.util.List;
import judge.model.Refusal;
import judge.model.Words;

/** Announcements, and the teams' questions with the host's answers. */
public final class Messages {
    private static final int MOST_UNANSWERED = 10;

    private final Database database;
    private final Clock clock;

    /** An announcement is a shared answer with no question, from team 0. */
    public record Message(
            long id, long teamId, String team, String question, String answer, boolean shared, long changedAt) {}

    Messages(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    private int change(long contest, String sql, Object... arguments) {
        return database.write(handle -> {
            Contests.touch(handle, contest);
            return handle.execute(sql, arguments);
        });
    }

    public void announce(long contest, String text) {
        change(
                contest,
                "insert into message (contest_id, question, answer, shared, changed_at) values (?, '', ?, true, ?)",
                contest,
                Words.message(text),
                clock.millis());
    }

    public void ask(long contest, Account team, String question) {
        if (of(contest).stream()
                        .filter(message -> message.teamId() == team.id()
                                && message.answer().isEmpty())
                        .count()
                >= MOST_UNANSWERED) {
            throw new Refusal(
                    "You have " + MOST_UNANSWERED + " questions waiting. Ask again once the host has answered one.");
        }
        change(
                contest,
                "insert into message (contest_id, account_id, question, answer, shared, changed_at) values (?, ?, ?, '', false, ?)",
                contest,
                team.id(),
                Words.message(question),
                clock.millis());
    }

    /** A shared answer goes to every team, with its question. */
    public void answer(long contest, long id, String answer, boolean shared) {
        int changed = change(
                contest,
                "update message set answer = ?, shared = ?, changed_at = ? where id = ? and contest_id = ? and account_id is not null",
                Words.message(answer),
                shared,
                clock.millis(),
                id,
                contest);
        if (changed == 0) {
            throw new Refusal("The contest has no question " + id + ".");
        }
    }

    /** All of them, the newest first. */
    public List<Message> of(long contest) {
        return database.list(Message.class, """
                select m.id, coalesce(account_id, 0) as team_id, coalesce(name, '') as team, question, answer, shared, changed_at
                from message m left join account a on a.id = account_id where contest_id = ? order by changed_at desc, m.id desc""", contest);
    }

    /** Only the host learns who asked. */
    public static List<Message> seenBy(List<Message> messages, Account reader) {
        return reader.isHost()
                ? messages
                : messages.stream()
                        .filter(one -> one.shared() || one.teamId() == reader.id())
                        .map(one -> new Message(
                                one.id(), 0, "", one.question(), one.answer(), one.shared(), one.changedAt()))
                        .toList();
    }
}
