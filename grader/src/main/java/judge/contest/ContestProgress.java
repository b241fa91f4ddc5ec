package judge.contest;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import judge.contest.rules.Cell;
import judge.contest.rules.Contest;
import judge.contest.rules.ScoredVerdict;
import judge.contest.store.ContestEntries;
import judge.contest.store.Contests;
import judge.engine.model.Verdict;
import judge.platform.store.Account;
import judge.platform.store.Store;
import judge.practice.history.Progress;

/** A problem that an account has had judged in a contest. It goes by the true verdicts, so it is for that account alone. */
public record ContestProgress(Contest contest, String slug, boolean solved) {
    public static List<ContestProgress> of(Store store, Account account) {
        Map<Long, Map<String, List<ContestEntries.Outcome>>> byContest = new ContestEntries(store)
                .outcomes(account).stream()
                        .filter(one -> one.scored().effect() != ScoredVerdict.Effect.PENDING)
                        .collect(Collectors.groupingBy(
                                ContestEntries.Outcome::contestId,
                                Collectors.groupingBy(ContestEntries.Outcome::problem)));
        List<ContestProgress> progress = new ArrayList<>();
        for (Contest contest : byContest.isEmpty() ? List.<Contest>of() : new Contests(store).all()) {
            byContest.getOrDefault(contest.id(), Map.of()).forEach((slug, outcomes) -> {
                List<ScoredVerdict> scored =
                        outcomes.stream().map(ContestEntries.Outcome::scored).toList();
                boolean solved = Cell.isSolvedBy(
                        scored, contest.format().scoring(), outcomes.get(0).points());
                progress.add(new ContestProgress(contest, slug, solved));
            });
        }
        return progress;
    }

    /** What was solved or tried in a finished contest counts in practice too. */
    public static void addTo(Progress progress, Store store, Account account, long now) {
        of(store, account).stream()
                .filter(one -> one.contest().phase(now) == Contest.Phase.FINISHED)
                .forEach(one -> progress.note(one.slug(), one.solved() ? Verdict.AC : Verdict.WA));
    }
}
