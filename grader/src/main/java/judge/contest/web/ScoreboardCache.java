package judge.contest.web;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import judge.contest.rules.Contest;
import judge.contest.rules.ContestLog;
import judge.contest.rules.Standings;
import judge.contest.store.Contests;
import judge.contest.web.parts.JteBoardGenerated;
import judge.platform.store.Store;
import judge.platform.web.CachedResponse;
import judge.platform.web.Html;

/** Each contest's scoreboard, made once for each revision however many are watching. */
public final class ScoreboardCache {
    private static final long RECENT_NANOS = 1_000_000_000;

    private final Store store;
    private final Map<Long, Board> boards = new ConcurrentHashMap<>();
    private final Map<Long, Page> pages = new ConcurrentHashMap<>();

    /** {@code standings} are what everyone may see. */
    record Board(Contest contest, Contests.History history, Standings standings) {}

    private record Page(Contest contest, long madeAt, CachedResponse html) {
        boolean serves(Contest wanted) {
            return contest.revision() >= wanted.revision()
                    || (System.nanoTime() - madeAt < RECENT_NANOS
                            && contest.format().equals(wanted.format())
                            && contest.reveal() == wanted.reveal());
        }
    }

    public ScoreboardCache(Store store) {
        this.store = store;
    }

    Board of(Contest contest) {
        if (contest.isSitting()) {
            // Its board moves with the clock, and one person watches it.
            return made(contest);
        }
        return boards.compute(contest.id(), (id, known) -> {
            if (known != null && known.contest().revision() >= contest.revision()) {
                return known;
            }
            return made(contest);
        });
    }

    private Board made(Contest contest) {
        Contests.History history = new Contests(store).history(contest);
        return new Board(contest, history, Standings.of(history.visible(contest)));
    }

    /** What everyone may see now: before the start, the teams alone. */
    Standings visible(Contest contest, long now) {
        return contest.phase(now) == Contest.Phase.WAITING
                ? blank(of(contest).history())
                : of(contest).standings();
    }

    /** The public board as HTML, a second old at most. */
    CachedResponse recent(Contest contest, long now) {
        if (contest.isSitting() || contest.phase(now) == Contest.Phase.WAITING) {
            return html(visible(contest, now));
        }
        Page page = pages.compute(
                contest.id(),
                (id, known) -> known != null && known.serves(contest)
                        ? known
                        : new Page(contest, System.nanoTime(), html(of(contest).standings())));
        return page.html();
    }

    private static CachedResponse html(Standings standings) {
        return new CachedResponse(Html.of(out -> JteBoardGenerated.render(out, null, standings, Optional.empty(), "")));
    }

    /** Without columns, for a contest whose problems are still a secret. */
    private static Standings blank(Contests.History history) {
        return Standings.of(
                new ContestLog(history.log().format(), List.of(), history.log().teams(), List.of()));
    }
}
