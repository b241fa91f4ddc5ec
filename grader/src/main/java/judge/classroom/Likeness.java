package judge.classroom;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import judge.classroom.lms.Archive;
import judge.classroom.lms.HandedFile;
import judge.classroom.similarity.Fingerprint;
import judge.classroom.similarity.Similarity;
import judge.language.SourceFiles;
import judge.model.Source;
import judge.problem.Problem;
import judge.problem.Solutions;

/** The pairs of sources that are alike, and the sources that are like a solution which the judge ships. */
public record Likeness(List<Similarity.Match> pairs, List<Similarity.Match> shipped) {
    public static Likeness of(Map<String, Source> sources, List<Problem> problems, double least) {
        Set<String> methods = problems.stream()
                .flatMap(problem -> problem.methodNames().stream())
                .collect(Collectors.toSet());
        Similarity similarity = new Similarity(sources.entrySet().stream()
                .map(entry -> new Fingerprint(entry.getKey(), entry.getValue(), methods))
                .toList());
        List<Fingerprint> known = problems.stream()
                .flatMap(problem -> Solutions.of(problem).stream()
                        .map(filed -> new Fingerprint(
                                problem.slug() + "/solutions/" + filed.name(),
                                SourceFiles.read(filed.file()),
                                methods)))
                .toList();
        return new Likeness(similarity.pairs(least), similarity.against(known, Math.max(least, Similarity.NOTABLE)));
    }

    /** Each entry of a folder or zip as one source: a file, or all the sources in a folder. Entries without any are reported. */
    public static Map<String, Source> entriesOf(Archive archive, Consumer<String> skipped) {
        List<HandedFile> all =
                archive.files().stream().filter(file -> !file.isFolder()).toList();
        // One folder around everything is a wrapper: a single entry would have nothing to be compared with.
        while (!all.isEmpty()
                && all.get(0).path().contains("/")
                && all.stream()
                                .map(file -> file.path().replaceFirst("(?s)/.*", "/"))
                                .distinct()
                                .count()
                        == 1) {
            all = all.stream()
                    .map(file -> file.at(file.path().substring(file.path().indexOf('/') + 1)))
                    .toList();
        }
        Map<String, List<HandedFile>> byEntry = all.stream()
                .collect(Collectors.groupingBy(
                        file -> file.path().replaceFirst("(?s)/.*", ""), TreeMap::new, Collectors.toList()));
        Map<String, Source> sources = new TreeMap<>();
        byEntry.forEach((name, files) -> {
            List<StudentFiles.Code> code = new StudentFiles(files).code();
            if (code.isEmpty()) {
                skipped.accept(name);
            } else {
                sources.put(
                        name,
                        code.get(0)
                                .source()
                                .withText(code.stream()
                                        .map(one -> one.source().text())
                                        .collect(joining("\n"))));
            }
        });
        return sources;
    }
}
