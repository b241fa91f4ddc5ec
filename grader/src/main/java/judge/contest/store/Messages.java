package judge.contest.store;

import java.time.Clock;
import java.util.List;
import judge.engine.model.Refusal;
import judge.engine.model.text.Digests;
import judge.engine.model.text.TypedText;
import judge.platform.store.Account;
import judge.platform.store.Database;
import judge.platform.store.Store;
import org.jdbi.v3.core.Handle;

/** Announcements, and the teams' questions with the host's answers. */
public final class Messages {
    private static final int MOST_UNANSWERED = 10;
    private static final long RETRY_MILLIS = 60_000;

    private final Database database;
    private final Clock clock;

    /** An announcement is a shared answer with no question, from team 0. */
    public record Message(
            long id, long teamId, String team, String question, String answer, boolean shared, long changedAt) {
        public boolean isAnnouncement() {
            return question.isEmpty();
        }

        public boolean isAnswered() {
            return !answer.isEmpty();
        }

        /** Changes when the answer does, so that a corrected one is unread again. */
        public String stamp() {
            return Digests.of(id + " " + changedAt, answer).substring(0, 12);
        }
    }

    public Messages(Store store) {
        this.database = store.database();
        this.clock = store.clock();
    }

    /** Whether this is a message that was sent again because its reply was lost. */
    private boolean isRepeat(Handle handle, long contest, long team, String text) {
        return !Database.list(handle, Long.class, """
        select id from message where contest_id = ? and coalesce(account_id, 0) = ?
            and case question when '' then answer else question end = ? and (answer = '' or changed_at > ?)""", contest, team, text, clock.millis() - RETRY_MILLIS)
                .isEmpty();
    }

    public void announce(long contest, String text) {
        String said = TypedText.message(text);
        String sql =
                "insert into message (contest_id, question, answer, shared, changed_at) values (?, '', ?, true, ?)";
        database.write(
                handle -> isRepeat(handle, Contests.touch(handle, contest).id(), 0, said)
                        ? 0
                        : handle.execute(sql, contest, said, clock.millis()));
    }

    public void ask(long contest, Account team, String question) {
        String asked = TypedText.message(question);
        database.write(handle -> {
            if (isRepeat(handle, Contests.touch(handle, contest).id(), team.id(), asked)) {
                return 0;
            }
            if (Database.list(
                                    handle,
                                    Long.class,
                                    "select id from message where contest_id = ? and account_id = ? and answer = ''",
                                    contest,
                                    team.id())
                            .size()
                    >= MOST_UNANSWERED) {
                throw new Refusal("You have " + MOST_UNANSWERED
                        + " questions waiting. Ask again once the host has answered one.");
            }
            String sql =
                    "insert into message (contest_id, account_id, question, answer, shared, changed_at) values (?, ?, ?, '', false, ?)";
            return handle.execute(sql, contest, team.id(), asked, clock.millis());
        });
    }

    /** A shared answer goes to every team, with its question. */
    public void answer(long contest, long id, String answer, boolean shared) {
        int changed = database.write(handle -> handle.execute(
                "update message set answer = ?, shared = ?, changed_at = ? where id = ? and contest_id = ? and account_id is not null",
                TypedText.message(answer),
                shared,
                clock.millis(),
                id,
                Contests.touch(handle, contest).id()));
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
