package judge.app.backup;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import judge.contest.store.Contests;
import judge.engine.files.JsonText;
import judge.engine.files.TextFiles;
import judge.engine.model.Refusal;
import judge.engine.problem.Catalog;
import judge.engine.problem.DraftFolders;
import judge.engine.problem.Family;
import judge.engine.problem.ImportConsents;
import judge.engine.sandbox.Disk;
import judge.engine.sandbox.Folders;
import judge.engine.sandbox.PrivateFiles;
import judge.library.study.PastContest;
import judge.platform.cli.Home;
import judge.platform.store.Store;
import judge.platform.store.Transfer;
import org.apache.commons.io.FileUtils;

/**
 * Makes a new home with all that the user has made, wherever it lay. It is done once all of it is on the disk and has been read back.
 *
 * @param places where else this home has had problems
 */
public record Backup(Store store, Path home, Catalog catalog, List<Home.Place> places, Folders folders) {
    /** The list of what a backup holds. */
    public static final String INDEX = "backup.json";

    /** Problems that a restored home does not list: hidden by another of the same name, known by their path alone, or shipped. */
    public static final String UNLISTED = "other-problems";

    private static final List<String> FILES =
            List.of("journal.jsonl", "slips.json", ImportConsents.FILE, "certificate.pem", "login.json");
    private static final int FORMAT_VERSION = 1;
    private static final int TRIES = 3;

    /** {@code folder} is its place in the backup, and {@code from} where it lay. */
    public record Copied(String folder, String from) {}

    /** {@code missing} are places that had problems once, and are not there now. */
    public record Contents(
            int formatVersion,
            String madeAt,
            Transfer.Contents database,
            List<String> files,
            List<Copied> problems,
            List<String> missing) {}

    public Contents writeTo(Path target, Instant now) {
        File[] present = target.toFile().listFiles((folder, name) -> !name.startsWith("."));
        if (Files.exists(target) && (present == null || present.length > 0)) {
            throw new Refusal(target + " is not an empty folder, and has been left as it is. Name a new one.");
        }
        Map<String, Path> problems = problems();
        problems.values().stream()
                .filter(folder -> target.toAbsolutePath().normalize().startsWith(folder))
                .forEach(folder -> {
                    throw new Refusal(
                            target + " is inside " + folder + ", which is to be copied. Name a folder elsewhere.");
                });
        // Under another name until it is whole, so that a backup which was cut short cannot be taken for one.
        Path draft = target.resolve("unfinished");
        try {
            // One with hidden files may be a repository or a whole disk.
            if (Files.isDirectory(target) && FileUtils.isEmptyDirectory(target.toFile())) {
                PrivateFiles.restrict(target);
            }
            PrivateFiles.createFolders(draft);
            Contents contents = fill(draft, problems, now);
            for (Path entry : TextFiles.list(draft)) {
                if (!entry.endsWith(Home.DATABASE)) {
                    Files.move(entry, target.resolve(entry.getFileName()));
                }
            }
            Disk.sync(target);
            Disk.commit(draft.resolve(Home.DATABASE), target.resolve(Home.DATABASE));
            Disk.sync(target.resolve(".."));
            return contents;
        } catch (IOException e) {
            throw new Refusal(
                    "No backup was made in " + target + ": " + TextFiles.reason(e)
                            + ". Mend that, or name another folder.",
                    e);
        } finally {
            Folders.delete(draft);
        }
    }

    private Contents fill(Path draft, Map<String, Path> problems, Instant now) throws IOException {
        // First, so that the journal and the key have all that the database says they do.
        Transfer.Contents database = Transfer.backUp(store.database(), draft.resolve(Home.DATABASE), folders);
        Map<Path, Long> checksums = new HashMap<>();
        List<String> files =
                FILES.stream().filter(name -> Files.exists(home.resolve(name))).toList();
        for (String name : files) {
            copy(home.resolve(name), draft.resolve(name), checksums);
        }
        List<Copied> copied = new ArrayList<>();
        for (Map.Entry<String, Path> problem : problems.entrySet()) {
            checksums.putAll(copyAtOneMoment(problem.getValue(), draft.resolve(problem.getKey())));
            copied.add(new Copied(problem.getKey(), problem.getValue().toString()));
        }
        List<String> missing = places.stream()
                .map(Home.Place::path)
                .filter(path -> !Files.exists(path))
                .map(Path::toString)
                .toList();
        Contents contents = new Contents(FORMAT_VERSION, now.toString(), database, files, copied, missing);
        PrivateFiles.open(draft.resolve(INDEX)).close();
        Files.writeString(draft.resolve(INDEX), JsonText.of(contents) + "\n");
        Disk.syncTree(draft);
        for (Map.Entry<Path, Long> file : checksums.entrySet()) {
            if (FileUtils.checksum(file.getKey().toFile(), new CRC32C()).getValue() != file.getValue()) {
                throw new IOException("a file is damaged when it is read back");
            }
        }
        return contents;
    }

    /** Each folder by its place in the backup. The first of a name is the one that the judge lists. */
    private Map<String, Path> problems() {
        Map<String, Path> problems = new LinkedHashMap<>();
        Stream.concat(
                        catalog.places().stream().map(path -> new Home.Place(path, true)),
                        places.stream().sorted(Comparator.comparing(place -> !place.listed())))
                .forEach(place -> fileAll(problems, place.listed() ? Home.PROBLEMS : UNLISTED, place.path()));
        Stream.concat(
                        TextFiles.list(home.resolve(UNLISTED)).stream(),
                        new Contests(store)
                                .all().stream()
                                        .filter(contest -> !contest.isImported() && !contest.isSitting())
                                        .flatMap(contest -> new Contests(store).tasks(contest.id()).stream())
                                        .filter(task -> !task.ownFolder().isEmpty())
                                        .map(task -> Path.of(task.ownFolder()))
                                        .filter(folder ->
                                                Catalog.isProblem(folder) && !folder.startsWith(folders.cache())))
                .forEach(folder -> file(problems, UNLISTED, TextFiles.name(folder), folder));
        return problems;
    }

    private void fileAll(Map<String, Path> problems, String shelf, Path place) {
        // In the home also what is only begun, and does not look like a problem yet.
        boolean isOwn =
                place.equals(home.resolve(Home.PROBLEMS).toAbsolutePath().normalize());
        for (Path folder : Family.isProblemOrFamily(place) ? List.of(place) : TextFiles.list(place)) {
            if (isOwn || Family.isProblemOrFamily(folder) || folder.endsWith(PastContest.FILE)) {
                file(problems, shelf, TextFiles.name(folder), folder);
            }
        }
        DraftFolders.strandedIn(place).forEach((slug, folder) -> file(problems, shelf, slug, folder));
    }

    private void file(Map<String, Path> problems, String shelf, String slug, Path found) {
        Path folder = found.toAbsolutePath().normalize();
        if (!problems.containsValue(folder)) {
            // A checkout's shipped ones may have been edited, but must not hide those of a later judge.
            String place = (catalog.isShipped(folder) ? UNLISTED : shelf) + "/" + slug;
            for (int number = 1; problems.containsKey(place); number++) {
                place = UNLISTED + "/" + slug + (number == 1 ? "" : "-" + number);
            }
            problems.put(place, folder);
        }
    }

    /** A running server may save the problem meanwhile, which swaps its folder. */
    private static Map<Path, Long> copyAtOneMoment(Path from, Path to) throws IOException {
        for (int tries = 1; ; tries++) {
            Map<Path, Long> checksums = new HashMap<>();
            try {
                Object before =
                        Files.readAttributes(from, BasicFileAttributes.class).fileKey();
                copy(from, to, checksums);
                if (Objects.equals(
                        before,
                        Files.readAttributes(from, BasicFileAttributes.class).fileKey())) {
                    return checksums;
                }
            } catch (NoSuchFileException swapped) {
                LockSupport.parkNanos(100_000_000);
            }
            if (tries == TRIES) {
                throw new Refusal(
                        "No backup was made, since " + from + " kept changing while it was copied. Try again.");
            }
            Folders.delete(to);
        }
    }

    /** A link is copied as what it leads to, which another machine lacks. */
    private static void copy(Path from, Path to, Map<Path, Long> checksums) throws IOException {
        if (Files.exists(from) && !Files.isReadable(from)) {
            throw new Refusal(
                    "No backup was made, since " + from + " cannot be read. Give this account the right to read it.");
        }
        if (Files.isDirectory(from)) {
            PrivateFiles.createFolders(to);
            try (Stream<Path> entries = Files.list(from)) {
                for (Path entry : entries.filter(one -> !DraftFolders.isTransient(one) && !leadsNowhereNew(one))
                        .toList()) {
                    copy(entry, to.resolve(TextFiles.name(entry)), checksums);
                }
            }
        } else if (Files.isRegularFile(from) || !Files.exists(from)) {
            try (CheckedInputStream in = new CheckedInputStream(Files.newInputStream(from), new CRC32C());
                    OutputStream out = Channels.newOutputStream(PrivateFiles.open(to))) {
                in.transferTo(out);
                checksums.put(to, in.getChecksum().getValue());
            }
        }
    }

    /** A broken link, or one to a folder that it is in. */
    private static boolean leadsNowhereNew(Path entry) {
        try {
            return Files.isSymbolicLink(entry)
                    && requireNonNull(entry.getParent()).toRealPath().startsWith(entry.toRealPath());
        } catch (IOException broken) {
            return true;
        }
    }
}
