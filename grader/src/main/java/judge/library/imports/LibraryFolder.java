package judge.library.imports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import judge.authoring.NewFolder;
import judge.engine.files.Json;
import judge.engine.files.JsonText;
import judge.engine.files.TextFiles;
import judge.engine.model.LanguageId;
import judge.engine.model.Range;
import judge.engine.model.Refusal;
import judge.engine.model.text.Digests;
import judge.engine.problem.CheckerFiles;
import judge.engine.problem.Problem;
import judge.engine.problem.ProblemFile;
import judge.engine.problem.Solutions;
import judge.engine.sandbox.Folders;
import judge.library.facts.Facts;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** The folder of a problem of the library: what was imported into it, and whether its owner has changed it since. */
public record LibraryFolder(Path path) {
    /** The folder of what a build starts from. */
    public static final String SOURCES = "suite";

    public static final String EXAMPLES = SOURCES + "/examples.json";

    /** The cases that a judge built when it kept no suite. */
    public static final String EARLIER_CASES = SOURCES + "/earlier-cases";

    /** Where the owner's changes go when an import or a build replaces them. */
    public static final String EDITED = "before-rebuild";

    private static final String BUILT_SUITE = SOURCES + "/built.yaml";
    private static final String RECORD = SOURCES + "/import.json";
    private static final String STAMP = SOURCES + "/built.sha256";
    private static final int FORMAT_VERSION = 1;

    /** After the shipped problems, in the site's order. */
    private static final long FIRST_PLACE = 10_000;

    private static final List<String> CODE = List.of("checker.py", CheckerFiles.JAVA, "Cases.java");
    private static final List<String> TEXTS = List.of("statement.md", Problem.CHINESE_STATEMENT, "editorial.md");

    /** The keys that say where the owner shows a problem. */
    private static final List<String> OWNERS_KEYS = List.of("private", "twins");

    /** {@code digests} are of each source's entry. The facts and the doubts are those of the one that describes the problem. */
    public record Imported(
            int formatVersion,
            Map<String, String> digests,
            @Nullable Facts facts,
            List<String> doubts) {}

    public Imported imported() {
        if (!has(RECORD)) {
            return new Imported(FORMAT_VERSION, Map.of(), null, List.of());
        }
        Json json = Json.read(path.resolve(RECORD)).ofFormat(FORMAT_VERSION);
        Map<String, String> digests = new TreeMap<>();
        json.get("digests").members().forEach((source, digest) -> digests.put(source, digest.text()));
        return new Imported(
                FORMAT_VERSION,
                digests,
                json.has("facts") ? Facts.read(json.get("facts")) : null,
                json.texts("doubts"));
    }

    private boolean has(String name) {
        return Files.exists(path.resolve(name));
    }

    boolean holds(LibraryEntry entry) {
        return entry.digest().equals(imported().digests().get(entry.source().code()));
    }

    /** It appears whole or not at all. */
    void create(LibraryEntry entry) {
        Map<String, String> files = new HashMap<>(entry.files());
        files.putIfAbsent(Problem.SUITE, "");
        files.put(ProblemFile.NAME, ProblemFile.format(description(entry)));
        files.put(
                RECORD,
                JsonText.of(new Imported(
                        FORMAT_VERSION, Map.of(entry.source().code(), entry.digest()), entry.facts(), entry.doubts())));
        files.put(STAMP, digest(described().filter(files::containsKey).map(files::get)));
        NewFolder.writeInBulk(path, files);
    }

    private static Map<String, Object> description(LibraryEntry entry) {
        Map<String, Object> description = JsonText.object(
                "formatVersion",
                ProblemFile.FORMAT_VERSION,
                "order",
                FIRST_PLACE + new Range(0, 900_000).clamp(entry.number()),
                "sources",
                List.of(entry.origin()),
                "groups",
                Map.of("main", 100));
        description.putAll(entry.keys());
        return description;
    }

    /** The record goes last, so that an import that is cut short does all of it again. */
    void add(LibraryEntry entry) {
        whileLocked(() -> {
            Imported before = imported();
            boolean describes = entry.source() == LibraryEntry.Source.CLONE
                    || !before.digests().containsKey(LibraryEntry.Source.CLONE.code());
            Map<String, Object> old = ProblemFile.members(path);
            reopen();
            if (describes) {
                Map<String, Object> description = description(entry);
                OWNERS_KEYS.stream().filter(old::containsKey).forEach(key -> description.put(key, old.get(key)));
                entry.files().forEach((name, text) -> TextFiles.write(path.resolve(name), text));
                TextFiles.write(path.resolve(ProblemFile.NAME), ProblemFile.format(description));
                CODE.stream()
                        .filter(name -> !entry.files().containsKey(name))
                        .forEach(name -> Folders.delete(path.resolve(name)));
            } else {
                entry.files().forEach((name, text) -> {
                    if (name.startsWith(SOURCES + "/")) {
                        TextFiles.write(path.resolve(name), text);
                    }
                });
            }
            stamp();
            Map<String, String> digests = new TreeMap<>(before.digests());
            digests.put(entry.source().code(), entry.digest());
            TextFiles.write(
                    path.resolve(RECORD),
                    JsonText.of(new Imported(
                            FORMAT_VERSION,
                            digests,
                            describes ? entry.facts() : before.facts(),
                            describes ? entry.doubts() : before.doubts())));
        });
    }

    /** A step on the folder's files. */
    public interface Change {
        void make() throws IOException;
    }

    /** A file's lock is the process's, so its threads take turns by these first. */
    private static final Map<Path, Object> TURNS = new ConcurrentHashMap<>();

    public void whileLocked(Change change) {
        Path lock = path.resolve(".lock");
        synchronized (TURNS.computeIfAbsent(lock.toAbsolutePath().normalize(), unused -> new Object())) {
            try (FileChannel channel = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                channel.lock();
                change.make();
                Folders.delete(lock);
            } catch (IOException e) {
                throw new Refusal("Cannot write in " + path + ": " + TextFiles.reason(e) + ".", e);
            }
        }
    }

    /** Makes it unbuilt, and first sets aside what its owner has changed. */
    public void reopen() throws IOException {
        Optional<String> suite = Stream.of(Problem.SUITE, Problem.PROVISIONAL_SUITE, BUILT_SUITE)
                .filter(this::has)
                .findFirst();
        boolean isUntouched = has(STAMP) ? TextFiles.read(path.resolve(STAMP)).equals(digest()) : has(Problem.SUITE);
        if (!isUntouched) {
            Path aside = path.resolve(EDITED);
            for (int copy = 2; Files.exists(aside); copy++) {
                aside = path.resolve(EDITED + "-" + copy);
            }
            for (String name : Stream.concat(described(), Stream.of("cases"))
                    .filter(this::has)
                    .toList()) {
                FileUtils.copyToDirectory(path.resolve(name).toFile(), aside.toFile());
            }
            stamp();
        }
        if (suite.isEmpty()) {
            keepEarlierBuild();
            TextFiles.write(path.resolve(Problem.SUITE), "");
        } else if (!suite.get().equals(Problem.SUITE)) {
            Files.move(path.resolve(suite.get()), path.resolve(Problem.SUITE));
        }
    }

    /** Without its suite, a problem's cases and filed solutions are all that is left to build it from again. */
    private void keepEarlierBuild() throws IOException {
        if (has("cases")) {
            FileUtils.copyDirectory(
                    path.resolve("cases").toFile(), path.resolve(EARLIER_CASES).toFile());
        }
        for (LanguageId language : LanguageId.basic()) {
            for (Solutions.Shelf shelf : List.of(Solutions.Shelf.REFERENCE, Solutions.Shelf.ACCEPTED)) {
                Path filed = shelf.in(path).resolve(Problem.Listing.SUITES + language.extension());
                if (Files.exists(filed)) {
                    TextFiles.write(path.resolve(SOURCES).resolve(language.starterFile()), TextFiles.read(filed));
                }
            }
        }
    }

    /** The last step of a build. A provisional one is done again once the rest of the problem's code may run. */
    public void markBuilt(boolean isProvisional) throws IOException {
        stamp();
        Files.move(
                path.resolve(Problem.SUITE),
                path.resolve(isProvisional ? Problem.PROVISIONAL_SUITE : BUILT_SUITE),
                StandardCopyOption.REPLACE_EXISTING);
    }

    private void stamp() {
        TextFiles.write(path.resolve(STAMP), digest());
    }

    /** Of all that an import or a build writes and that an owner may well edit. The cases are many, so their sizes and times stand for them. */
    private String digest() {
        Stream<String> cases = TextFiles.list(path.resolve("cases")).stream()
                .map(file -> file.toFile().length() + " " + file.toFile().lastModified());
        return digest(
                Stream.concat(described().filter(this::has).map(name -> TextFiles.read(path.resolve(name))), cases));
    }

    private static Stream<String> described() {
        return Stream.of(List.of(ProblemFile.NAME), CODE, TEXTS).flatMap(List::stream);
    }

    private static String digest(Stream<String> texts) {
        return Digests.of(texts.collect(joining()).getBytes(UTF_8));
    }
}
