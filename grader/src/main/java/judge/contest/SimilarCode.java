package judge.contest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import judge.contest.rules.Contest;
import judge.contest.store.ContestEntries;
import judge.contest.store.Contests;
import judge.engine.language.SourceFiles;
import judge.engine.model.Source;
import judge.marking.similarity.Corpus;
import judge.marking.similarity.Fingerprint;
import judge.marking.similarity.Similarity;
import judge.platform.store.Store;
import judge.platform.store.Submission;

/** Compares each team's last answer to a problem with the other teams'. */
public record SimilarCode(Store store) {
    /** Submissions that are alike. The row names each by its id. */
    public record Alike(Contests.Task task, Corpus.Row row, List<Submission> submissions) {
        /** Empty for a solution that comes with the problem. */
        public Optional<Submission> of(Fingerprint side) {
            return submissions.stream()
                    .filter(one -> Long.toString(one.id()).equals(side.name()))
                    .findFirst();
        }
    }

    /** The rarest match first. */
    public List<Alike> in(Contest contest) {
        List<Submission> answers = new ContestEntries(store).finalOnes(contest.id());
        List<Alike> found = new ArrayList<>();
        for (Contests.Task task : new Contests(store).tasks(contest.id())) {
            Map<String, Submission> byId = answers.stream()
                    .filter(one -> one.problem().equals(task.slug()))
                    .collect(Collectors.toMap(one -> Long.toString(one.id()), one -> one));
            Map<String, Source> sources = new TreeMap<>();
            byId.forEach((id, one) -> sources.put(
                    id,
                    SourceFiles.decode(
                            one.fileName(), store.submissions().source(one.id()).getBytes(UTF_8), one.language())));
            for (Corpus.Row row : new Corpus(
                            sources,
                            Map.of(),
                            List.of(store.bundles().get(task.bundle()).problem()))
                    .rows(Similarity.NOTABLE)) {
                List<Submission> members = row.members().stream()
                        .map(id -> requireNonNull(byId.get(id)))
                        .toList();
                found.add(new Alike(task, row, members));
            }
        }
        found.sort(Comparator.comparingDouble(alike -> -alike.row().rarity()));
        return found;
    }
}
