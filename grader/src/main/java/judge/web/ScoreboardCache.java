package judge.web;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import judge.contest.Contest;
import judge.contest.ContestLog;
import judge.contest.Standings;
import judge.store.Contests;
import judge.store.Store;

/** Each contest's scoreboard, made once for each revision however many are watching. */
final class ScoreboardCache {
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
                            && contest.terms().equals(wanted.terms())
                            && contest.reveal() == wanted.reveal());
        }
    }

    ScoreboardCache(Store store) {
        this.store = store;
    }

    Board of(Contest contest) {
        return boards.compute(contest.id(), (id, known) -> {
            if (known != null && known.contest().revision() >= contest.revision()) {
                return known;
            }
            Contests.History history = store.contests().history(contest);
            return new Board(contest, history, Standings.of(history.visible(contest)));
        });
    }

    /** The public board as HTML, a second old at most. */
    CachedResponse recent(Contest contest) {
        return pages.compute(
                        contest.id(),
                        (id, known) -> known != null && known.serves(contest)
                                ? known
                                : new Page(
                                        contest,
                                        System.nanoTime(),
                                        html(of(contest).standings())))
                .html();
    }

    static CachedResponse html(Standings standings) {
        return new CachedResponse(
                Templates.render("parts/board", Map.of("standings", standings, "next", Optional.empty())));
    }

    /** Without columns, for a contest whose problems are still a secret. */
    static Standings blank(Contests.History history) {
        return Standings.of(
                new ContestLog(history.log().terms(), List.of(), history.log().teams(), List.of()));
    }
}
