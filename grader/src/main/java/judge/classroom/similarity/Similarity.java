package judge.classroom.similarity;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Ranks pairs of sources by how much of the smaller one the other covers. */
public final class Similarity {
    /** Pairs below this are not worth a teacher's time. */
    public static final double NOTABLE = 0.7;

    /** Two people who write fewer tokens than this can write the same ones by chance. */
    private static final int EVIDENCE_TOKENS = 40;

    private final List<Fingerprint> entries;
    private final Map<Long, Integer> holders = new HashMap<>();
    private final Map<Fingerprint, double[]> weights = new HashMap<>();

    public record Match(Fingerprint first, Fingerprint second, double similarity) {
        /** The lines of one side that the other side has too. */
        public Set<Integer> sharedLines(Fingerprint side) {
            Set<Long> other = (side.equals(first) ? second : first)
                    .features().stream().map(Fingerprint.Feature::hash).collect(Collectors.toSet());
            Map<Integer, Double> balance = new HashMap<>();
            for (Fingerprint.Feature feature : side.features()) {
                for (int line = feature.firstLine(); line <= feature.lastLine(); line++) {
                    balance.merge(
                            line, other.contains(feature.hash()) ? feature.tokens() : -feature.tokens(), Double::sum);
                }
            }
            return balance.keySet().stream()
                    .filter(line -> balance.getOrDefault(line, 0.0) > 0)
                    .collect(Collectors.toSet());
        }
    }

    public Similarity(List<Fingerprint> entries) {
        this.entries = entries;
        entries.forEach(entry -> entry.features().stream()
                .map(Fingerprint.Feature::hash)
                .distinct()
                .forEach(hash -> holders.merge(hash, 1, Integer::sum)));
    }

    /** Every pair of entries that is at least this alike, most alike first. */
    public List<Match> pairs(double least) {
        return ranked(
                IntStream.range(0, entries.size())
                        .boxed()
                        .flatMap(i -> entries.subList(i + 1, entries.size()).stream()
                                .map(other -> match(entries.get(i), other))),
                least);
    }

    /** For each entry, the one of these known sources that it is most like. */
    public List<Match> against(List<Fingerprint> known, double least) {
        return ranked(
                entries.stream()
                        .flatMap(entry -> known.stream()
                                .map(source -> match(entry, source))
                                .max(Comparator.comparingDouble(Match::similarity))
                                .stream()),
                least);
    }

    private static List<Match> ranked(Stream<Match> matches, double least) {
        return matches.filter(match -> match.similarity() >= least)
                .sorted(Comparator.comparingDouble(Match::similarity).reversed())
                .toList();
    }

    /** A feature counts for less the more entries hold it, but never for nothing: one source may be copied by many. */
    private double[] weightsOf(Fingerprint entry) {
        return weights.computeIfAbsent(
                entry,
                key -> key.features().stream()
                        .mapToDouble(feature -> feature.tokens()
                                / (1 + Math.log(Math.max(1, holders.getOrDefault(feature.hash(), 1) - 1))))
                        .toArray());
    }

    private Match match(Fingerprint first, Fingerprint second) {
        Fingerprint smaller = first.tokens() <= second.tokens() ? first : second;
        List<Fingerprint.Feature> own = smaller.features();
        List<Fingerprint.Feature> other = (smaller.equals(first) ? second : first).features();
        double[] weight = weightsOf(smaller);
        double total = 0;
        double covered = 0;
        double coveredUnweighted = 0;
        for (int i = 0, j = 0; i < own.size(); i++) {
            while (j < other.size() && other.get(j).hash() < own.get(i).hash()) {
                j++;
            }
            total += weight[i];
            if (j < other.size() && other.get(j).hash() == own.get(i).hash()) {
                covered += weight[i];
                coveredUnweighted += own.get(i).tokens();
                j++;
            }
        }
        // Between two full copies, the rarer source ranks first. A source too short to be evidence stays below notice.
        double rarity = covered == 0 ? 0 : 0.9 + 0.1 * covered / coveredUnweighted;
        double evidence =
                smaller.distinctTokens() >= EVIDENCE_TOKENS ? 1 : 0.5 * smaller.distinctTokens() / EVIDENCE_TOKENS;
        return new Match(
                first, second, covered == 0 ? 0 : Math.round(1000 * covered / total * rarity * evidence) / 1000.0);
    }
}
