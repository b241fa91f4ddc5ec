package judge.marking.lms;

import static java.util.Objects.requireNonNull;

import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import judge.engine.files.Archive;
import judge.engine.files.CsvTable;
import judge.engine.files.HandedFile;
import judge.engine.model.LanguageId;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.model.text.Spelling;
import judge.engine.problem.Catalog;
import judge.engine.problem.Problem;
import judge.marking.work.Attribution;
import judge.marking.work.Work;

/** A class's download, sorted by student. */
public record Download(Lms lms, List<Work> work) {
    private record AttributedFile(Attribution attribution, HandedFile file) {}

    private static final String NOT_A_STUDENTS =
            "(?i)(readme|license)(\\.\\w+)?|index\\.html|[^/]*\\.(csv|xlsx?|ya?ml)";

    public List<Attribution> attributions() {
        return work.stream().map(Work::attribution).toList();
    }

    /** Detects the layout unless one is named. {@code origin} is the name of the zip or folder. */
    public static Download sort(
            Archive archive, String origin, String layout, Set<String> rosterIds, List<Problem> problems) {
        List<HandedFile> files = archive.files();
        String wrapper = origin.replaceFirst("(?i)\\.(zip|tgz|tar(\\.gz|\\.bz2)?)$", "");
        for (String next = wrapperOf(files, problems);
                !next.isEmpty() && !rosterIds.contains(next.toLowerCase(Locale.ROOT));
                next = wrapperOf(files, problems)) {
            int length = next.length() + 1;
            files = files.stream()
                    .filter(file -> file.path().length() > length)
                    .map(file -> file.at(file.path().substring(length)))
                    .toList();
            wrapper = next;
        }
        Lms.Context context = new Lms.Context(files, rosterIds, problems);
        Map<String, Lms> systems =
                LmsRegistry.all(wrapper.endsWith("-submissions") ? wrapper.replaceFirst("-submissions$", "") : "");
        Lms lms = systems.get(layout.isEmpty() ? detect(context, systems, wrapper, archive.hasRepositories()) : layout);
        if (lms == null) {
            throw new Refusal(
                    "There is no layout '" + layout + "'. Use one of: " + String.join(", ", systems.keySet()) + ".");
        }
        return new Download(lms, group(lms, context));
    }

    /** The one folder that holds everything, unless it is the work of a class of one. */
    private static String wrapperOf(List<HandedFile> files, List<Problem> problems) {
        List<String> tops = files.stream()
                .map(file -> file.path().replaceFirst("(?s)/.*", "/"))
                .distinct()
                .toList();
        if (tops.size() != 1 || !tops.get(0).endsWith("/")) {
            return "";
        }
        String top = tops.get(0);
        Lms.Context context = new Lms.Context(files, Set.of(), problems);
        boolean isStudent = LmsRegistry.all("").values().stream()
                        .filter(Lms::namesStudentsFolders)
                        .anyMatch(lms -> lms.reader(context).apply(files.get(0)).isPresent())
                || files.stream()
                        .map(file -> file.path().substring(top.length()).replaceFirst("(?s)[/.].*", ""))
                        .allMatch(child -> child.matches("(?i)|solution|main|src|readme")
                                || problems.stream()
                                        .anyMatch(problem ->
                                                Catalog.namesOf(problem).contains(Spelling.folded(child))));
        return isStudent ? "" : top.substring(0, top.length() - 1);
    }

    private static String detect(
            Lms.Context context, Map<String, Lms> systems, String wrapper, boolean hasRepositories) {
        List<HandedFile> files = context.files().stream()
                .filter(file -> !file.isFolder() && !file.path().matches(NOT_A_STUDENTS))
                .toList();
        for (String name : LmsRegistry.toldByPaths()) {
            long attributed = files.stream()
                    .map(requireNonNull(systems.get(name)).reader(context))
                    .filter(Optional::isPresent)
                    .count();
            if (attributed > 0 && 2 * attributed >= files.size()) {
                return name;
            }
        }
        long nested = files.stream().filter(file -> file.path().contains("/")).count();
        String shared = PlainFolders.folderPrefix(files);
        boolean clones = shared.contains("-")
                && (hasRepositories
                        || (wrapper.endsWith("-submissions")
                                && shared.startsWith(wrapper.replaceFirst("submissions$", ""))));
        return clones ? "github" : 2 * nested >= files.size() ? "folders" : "files";
    }

    private static List<Work> group(Lms lms, Lms.Context context) {
        Function<HandedFile, Optional<Attribution>> reader = lms.reader(context);
        Map<String, List<AttributedFile>> byId = new TreeMap<>();
        List<Work> strays = new ArrayList<>();
        for (HandedFile file : context.files()) {
            Optional<Attribution> attribution = reader.apply(file);
            if (file.path().matches(NOT_A_STUDENTS) && (attribution.isEmpty() || lms instanceof PlainFolders)) {
                continue;
            }
            if (attribution.isPresent()) {
                byId.computeIfAbsent(attribution.get().id(), id -> new ArrayList<>())
                        .add(new AttributedFile(
                                attribution.get(),
                                lms.unwrapped(file).at(attribution.get().path())));
            } else if (!file.isFolder()) {
                strays.add(new Work(
                        Attribution.of(file.path(), file.path(), file.path(), "")
                                .orElseThrow(),
                        List.of(Work.Attempt.of(Optional.empty(), List.of())),
                        "cannot be traced to one student by its name, as " + lms.name() + "'s files can"));
            }
            if (byId.size() + strays.size() > CsvTable.MOST_PEOPLE) {
                throw new Refusal("With " + lms.name() + ", this would be the work of over "
                        + Notation.count(CsvTable.MOST_PEOPLE, "student")
                        + ". Check that it is the class's download, or grade the class in parts.");
            }
        }
        return Stream.concat(byId.values().stream().map(Download::workOf), strays.stream())
                .toList();
    }

    private static Work workOf(List<AttributedFile> all) {
        Comparator<AttributedFile> order = Comparator.comparing(
                        (AttributedFile one) -> one.attribution().time().orElse(LocalDateTime.MIN))
                // A file to take feedback is better than a text entry, and a source file best of all.
                .thenComparing(one -> !one.attribution().path().endsWith(".html"))
                .thenComparing(
                        one -> LanguageId.ofFileName(one.attribution().path()).isPresent());
        Attribution last = all.stream().max(order).orElseThrow().attribution();
        Map<Optional<LocalDateTime>, List<HandedFile>> byTime = new HashMap<>();
        for (AttributedFile one : all) {
            List<HandedFile> files = byTime.computeIfAbsent(one.attribution().time(), time -> new ArrayList<>());
            if (!one.file().isFolder() && !one.file().path().isEmpty()) {
                files.add(one.file());
            }
        }
        List<Work.Attempt> attempts = byTime.entrySet().stream()
                .map(entry -> Work.Attempt.of(entry.getKey(), entry.getValue()))
                .sorted(Comparator.comparing((Work.Attempt one) -> one.time().orElse(LocalDateTime.MIN))
                        .reversed())
                .toList();
        return new Work(
                last,
                attempts,
                attempts.size() > 1 && byTime.containsKey(Optional.<LocalDateTime>empty())
                        ? "has several attempts, and the date of one cannot be read"
                        : "");
    }
}
