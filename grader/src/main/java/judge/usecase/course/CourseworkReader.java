package judge.usecase.course;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import judge.classroom.HandInRules;
import judge.classroom.Homework;
import judge.problem.Json;
import judge.problem.Problem;
import judge.problem.ProblemFile;
import judge.store.Assignment;
import judge.store.Assignments;
import judge.store.Store;

/** Reads the stored assignments, each edition once. */
public final class CourseworkReader {
    private final Store store;
    private final Cache<Assignment.Edition, Read> editions =
            Caffeine.newBuilder().maximumSize(200).executor(Runnable::run).build();

    private record Read(Homework homework, HandInRules rules) {}

    public CourseworkReader(Store store) {
        this.store = store;
    }

    /** The oldest first. */
    public List<Coursework> all() {
        return new Assignments(store)
                .all().stream()
                        .filter(one -> !one.setup().removed())
                        .map(this::read)
                        .toList();
    }

    public Optional<Coursework> find(long id) {
        return new Assignments(store)
                .find(id)
                .filter(one -> !one.setup().removed())
                .map(this::read);
    }

    Coursework read(Assignment assignment) {
        Assignment.Edition edition = assignment.setup().edition();
        Read known = editions.getIfPresent(edition);
        if (known != null && !known.homework().problems().stream().allMatch(problem -> problem.has(ProblemFile.NAME))) {
            // The cache's folder was cleared, and opening a bundle writes it again.
            editions.invalidate(edition);
        }
        Read read = editions.get(edition, this::read);
        return new Coursework(assignment, read.homework(), read.rules());
    }

    private Read read(Assignment.Edition edition) {
        Map<String, Problem> problems = edition.versions().stream()
                .collect(Collectors.toMap(
                        Assignment.Version::slug,
                        version -> store.bundles().get(version.bundle()).problem()));
        Json file = Json.parse(edition.file(), "");
        return new Read(Homework.read(file, slug -> requireNonNull(problems.get(slug))), HandInRules.read(file));
    }
}
