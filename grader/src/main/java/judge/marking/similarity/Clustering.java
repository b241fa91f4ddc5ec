package judge.marking.similarity;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Joins entries into clusters, pair by pair, and keeps each cluster's most telling pair. */
final class Clustering {
    private final List<Fingerprint> entries;
    private final List<Bunch> groups = new ArrayList<>();

    private static final class Bunch {
        final List<Integer> members = new ArrayList<>();
        Similarity.@Nullable Match telling;
        double rarity = -1;

        void offer(Similarity.@Nullable Match match, double itsRarity) {
            if (itsRarity > rarity) {
                telling = match;
                rarity = itsRarity;
            }
        }
    }

    Clustering(List<Fingerprint> entries) {
        this.entries = entries;
        for (int i = 0; i < entries.size(); i++) {
            groups.add(new Bunch());
            groups.get(i).members.add(i);
        }
    }

    /** 0 if the two are in different clusters. */
    int sizeIfTogether(int first, int second) {
        return groups.get(first).equals(groups.get(second))
                ? groups.get(first).members.size()
                : 0;
    }

    void join(int first, int second, Similarity.Match match, double rarity) {
        boolean firstIsLarger =
                groups.get(first).members.size() >= groups.get(second).members.size();
        Bunch larger = groups.get(firstIsLarger ? first : second);
        Bunch smaller = groups.get(firstIsLarger ? second : first);
        if (!larger.equals(smaller)) {
            larger.members.addAll(smaller.members);
            smaller.members.forEach(member -> groups.set(member, larger));
            larger.offer(smaller.telling, smaller.rarity);
        }
        larger.offer(match, rarity);
    }

    List<Similarity.Cluster> clusters() {
        return groups.stream()
                .distinct()
                .filter(group -> group.members.size() > 1)
                .map(group -> new Similarity.Cluster(
                        group.members.stream().sorted().map(entries::get).toList(),
                        requireNonNull(group.telling),
                        group.rarity / (group.members.size() - 1)))
                .toList();
    }
}
