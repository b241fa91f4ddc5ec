package judge.usecase;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import judge.contest.Cell;
import judge.contest.Contest;
import judge.contest.Ruling;
import judge.model.Verdict;
import judge.practice.Headway;
import judge.store.Account;
import judge.store.ContestEntries;
import judge.store.Contests;
import judge.store.Store;

/** A problem that an account has had judged in a contest. It goes by the true verdicts, so it is for that account alone. */
public record ContestProgress(Contest contest, String slug, boolean solved) {
    public static List<ContestProgress> of(Store store, Account account) {
        Map<Long, Map<String, List<ContestEntries.Outcome>>> byContest = new ContestEntries(store)
                .outcomes(account).stream()
                        .filter(one -> one.ruling().effect() != Ruling.Effect.PENDING)
                        .collect(Collectors.groupingBy(
                                ContestEntries.Outcome::contestId,
                                Collectors.groupingBy(ContestEntries.Outcome::problem)));
        List<ContestProgress> progress = new ArrayList<>();
        for (Contest contest : byContest.isEmpty() ? List.<Contest>of() : new Contests(store).all()) {
            byContest
                    .getOrDefault(contest.id(), Map.of())
                    .forEach((slug, outcomes) -> progress.add(new ContestProgress(
                            contest,
                            slug,
                            Cell.isSolvedBy(
                                    outcomes.stream()
                                            .map(ContestEntries.Outcome::ruling)
                                            .toList(),
                                    contest.terms().scoring(),
                                    outcomes.get(0).points()))));
        }
        return progress;
    }

    /** What was solved or tried in a finished contest counts in practice too. */
    public static void addTo(Headway headway, Store store, Account account, long now) {
        of(store, account).stream()
                .filter(one -> one.contest().phase(now) == Contest.Phase.FINISHED)
                .forEach(one -> headway.note(one.slug(), one.solved() ? Verdict.AC : Verdict.WA));
    }
}
