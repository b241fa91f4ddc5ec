package judge.course.marks;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import judge.course.store.HandIn;
import judge.engine.model.Lists;
import judge.marking.work.StudentKey;

/** All the hand-ins of one assignment, and those of them that marks are made from. */
public final class CountedHandIns {
    private final Map<String, List<HandIn>> byStudent = new TreeMap<>();
    private final Map<String, ClassMarks.Zip> zips = new LinkedHashMap<>();
    private long lastId;

    long lastId() {
        return lastId;
    }

    /** In the order of their ids. */
    void add(HandIn handIn) {
        lastId = handIn.id();
        if (!Submitter.isTrial(handIn.studentKey())) {
            byStudent.merge(handIn.studentKey(), List.of(handIn), (old, more) -> Lists.joined(old, more));
        }
        HandIn.Origin origin = handIn.origin();
        if (origin != null) {
            zips.putIfAbsent(
                    origin.upload(),
                    new ClassMarks.Zip(origin.upload(), origin.download(), origin.layout(), handIn.receivedAt()));
        }
    }

    List<ClassMarks.Zip> zips() {
        return List.copyOf(zips.values());
    }

    /** Each student's, less what is set aside, and with work that came in several zips once. */
    List<List<HandIn>> without(List<String> setAside) {
        List<List<HandIn>> standing = new ArrayList<>();
        for (List<HandIn> all : byStudent.values()) {
            Set<List<Object>> seen = new HashSet<>();
            List<HandIn> kept = all.stream()
                    .filter(handIn -> handIn.origin() == null
                            || (!setAside.contains(handIn.origin().upload()) && seen.add(identity(handIn))))
                    .toList();
            standing.addAll(apart(kept));
        }
        standing.removeIf(List::isEmpty);
        return standing;
    }

    /** The same for work from an LMS that is in two of its downloads. */
    public static List<Object> identity(HandIn handIn) {
        HandIn.Origin origin = requireNonNull(handIn.origin());
        return List.of(
                handIn.studentKey(), handIn.digest(), origin.layout(), origin.time(), origin.late(), origin.fault());
    }

    /** An LMS's number for one person may be the id of another, who hands in here. */
    private static List<List<HandIn>> apart(List<HandIn> handIns) {
        HandIn own = handIns.stream()
                .filter(handIn -> handIn.origin() == null)
                .findFirst()
                .orElse(null);
        if (own == null) {
            return List.of(handIns);
        }
        Map<Boolean, List<HandIn>> theirs = handIns.stream()
                .collect(Collectors.partitioningBy(handIn ->
                        handIn.origin() == null || StudentKey.mayBeOne(own.studentId(), own.name(), handIn.name())));
        List<HandIn> others = requireNonNull(theirs.get(false)).stream()
                .map(other -> new HandIn(
                        other.id(),
                        other.studentKey(),
                        other.studentId() + " " + other.name(),
                        other.name(),
                        other.sender(),
                        other.receivedAt(),
                        other.digest(),
                        other.origin(),
                        other.doubts()))
                .toList();
        return List.of(requireNonNull(theirs.get(true)), others);
    }
}
