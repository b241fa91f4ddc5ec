import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.tools.ToolProvider;

/**
 * What both launchers do before they start the judge: build its jar, and an archive of its classes, where those are missing
 * or stale. It takes the checkout's folder and the archive's path. It is Java 11, so that an older JDK can be told so.
 */
public final class Build {
    private static final boolean WINDOWS = File.separatorChar == '\\';
    private static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", WINDOWS ? "java.exe" : "java");
    private static final int JUDGE_FAULT = 3;

    private final Path root;
    private final Path target;
    private final Path jar;
    private final Path archive;
    /** Is there from the start of a build to its success, so that half a jar is never taken for one. */
    private final Path unfinished;

    private Build(Path root, Path archive) {
        this.root = root;
        this.target = root.resolve("grader/target");
        this.jar = target.resolve("judge.jar");
        this.archive = archive;
        this.unfinished = target.resolve("unfinished");
    }

    public static void main(String[] args) throws InterruptedException {
        Build build = new Build(Path.of(args[0]).normalize(), Path.of(args[1]));
        try {
            if (Runtime.version().feature() < 17) {
                fail("This is Java " + Runtime.version().feature()
                        + ". Install a JDK, 17 or later, or correct JAVA_HOME.");
            }
            if (build.isStale() || build.needsArchive()) {
                build.inTurn();
            }
        } catch (IOException e) {
            fail("The judge needs building, but " + build.target + " cannot be written to (" + e + ").");
        }
    }

    private static void fail(String message) {
        System.err.println("judge: " + message);
        System.exit(JUDGE_FAULT);
    }

    /** The problems are read from their folder, so a change to them needs no build. */
    private boolean isStale() throws IOException {
        if (!Files.exists(jar) || Files.exists(unfinished)) {
            return true;
        }
        FileTime built = Files.getLastModifiedTime(jar);
        for (String source : List.of("pom.xml", "grader/pom.xml", "grader/launcher", "grader/src/main")) {
            try (Stream<Path> newer = Files.find(
                    root.resolve(source),
                    Integer.MAX_VALUE,
                    (file, facts) -> facts.lastModifiedTime().compareTo(built) > 0)) {
                if (newer.findAny().isPresent()) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean needsArchive() {
        long made = archive.toFile().lastModified();
        return (made < jar.toFile().lastModified() || made < JAVA.toFile().lastModified()) && Files.isWritable(target);
    }

    /** One run builds while any others wait. The system frees the lock of one that dies. */
    private void inTurn() throws IOException, InterruptedException {
        Files.createDirectories(target);
        try (FileChannel lock = FileChannel.open(
                target.resolve("launcher.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            try {
                lock.lock();
            } catch (IOException noLocksOnThisFileSystem) {
                // Then two first runs at once may have to be repeated, which is better than none working.
            }
            if (isStale()) {
                buildJar();
            }
            if (needsArchive()) {
                makeArchive();
            }
        }
    }

    private void buildJar() throws IOException, InterruptedException {
        Path maven = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder.replace("\"", ""), WINDOWS ? "mvn.cmd" : "mvn"))
                .filter(File::isFile)
                .map(file -> file.toPath().toAbsolutePath())
                .findFirst()
                .orElse(null);
        if (maven == null) {
            fail("Maven is needed to build the judge. Install it"
                    + (WINDOWS
                            ? " from maven.apache.org, and add its bin folder to the PATH."
                            : ", for example with: "
                                    + (System.getProperty("os.name").equals("Linux") ? "sudo apt" : "brew")
                                    + " install maven"));
        }
        if (WINDOWS && Files.exists(jar) && !jar.toFile().renameTo(jar.toFile())) {
            fail("The judge has changed, and cannot be built again while it runs. Stop its server or --watch first.");
        }
        System.err.println("Building the judge...");
        Files.write(unfinished, new byte[0]);
        Path log = target.resolve("build.log");
        ProcessBuilder builder = new ProcessBuilder(maven.toString(), "--batch-mode", "--quiet", "-Dquick", "package");
        builder.environment().putIfAbsent("JAVA_HOME", System.getProperty("java.home"));
        if (run(builder.redirectOutput(log.toFile())) != 0) {
            Files.copy(log, System.err);
            fail("The build failed. It needs JDK 17 or later, and the network the first time.");
        }
        Files.setLastModifiedTime(jar, FileTime.fromMillis(System.currentTimeMillis()));
        Files.delete(unfinished);
    }

    /** The rehearsal is in Java, as no other toolchain need be there. */
    private List<String> classesOfEveryLanguage() throws IOException {
        try (ZipFile classes = new ZipFile(jar.toFile())) {
            return classes.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.matches("judge/engine/(language|judging|sandbox)/.*\\.class"))
                    .map(name -> name.substring(0, name.lastIndexOf('.')))
                    .collect(Collectors.toList());
        }
    }

    /**
     * Classes that are already parsed and verified halve the time to a verdict. This records those that a real submission
     * loads. If that fails, an empty archive stops it from being tried again.
     */
    private void makeArchive() throws IOException, InterruptedException {
        Path rehearsal = Files.createDirectories(target.resolve("rehearsal"));
        Path list = rehearsal.resolve("classes");
        Path draft = rehearsal.resolve("archive");
        Set<String> classes = new LinkedHashSet<>();
        for (String solution : List.of("wrong-answer/LargerEnd.java", "accepted/Table.java")) {
            ProcessBuilder submit = java(
                    "-XX:DumpLoadedClassList=" + list,
                    "-XX:TieredStopAtLevel=1",
                    "-Djudge.checkout=" + root,
                    "-jar",
                    jar.toString(),
                    "submit",
                    "problems/predict-the-winner/solutions/" + solution);
            submit.environment().put("JUDGE_HOME", rehearsal.toString());
            run(submit);
            // Each run numbers its classes afresh.
            for (String line : Files.exists(list) ? Files.readAllLines(list) : List.<String>of()) {
                classes.add(line.replaceFirst(" id: \\d+$", ""));
            }
        }
        classes.addAll(classesOfEveryLanguage());
        Files.write(list, classes);
        if (run(java(
                        "-Xshare:dump",
                        "-XX:SharedClassListFile=" + list,
                        "-XX:SharedArchiveFile=" + draft,
                        "-cp",
                        jar.toString()))
                != 0) {
            draft.toFile().delete();
            Files.write(draft, new byte[0]);
        }
        // Java leaves it read-only, and Windows does not replace such a file.
        draft.toFile().setWritable(true);
        // Asked on every start on Windows, where compiling this file each time would take a second.
        ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        null,
                        null,
                        "-d",
                        target.resolve("launcher").toString(),
                        "-proc:none",
                        "-nowarn",
                        "--release",
                        "11",
                        root.resolve("grader/launcher/Build.java").toString());
        try {
            Files.move(draft, archive, StandardCopyOption.REPLACE_EXISTING);
        } catch (IOException inUse) {
            // Java ignores an archive that does not fit.
        }
        try (Stream<Path> left = Files.walk(rehearsal)) {
            left.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
        }
    }

    private static ProcessBuilder java(String... arguments) {
        List<String> command = new ArrayList<>(List.of(JAVA.toString()));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command).redirectOutput(ProcessBuilder.Redirect.DISCARD);
    }

    private int run(ProcessBuilder builder) throws IOException, InterruptedException {
        Process process =
                builder.directory(root.toFile()).redirectErrorStream(true).start();
        process.getOutputStream().close();
        return process.waitFor();
    }
}
