package judge.engine.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import judge.engine.model.JudgeFault;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.sandbox.Disk;
import judge.engine.sandbox.Folders;
import judge.engine.sandbox.Platform;
import judge.engine.sandbox.PrivateFiles;
import org.apache.commons.io.ByteOrderMark;
import org.apache.tika.ml.chardetect.MojibusterEncodingDetector;

/** Reads text however it was saved, and writes it whole or not at all. */
public final class TextFiles {
    private static final int LARGEST = 128 << 20;

    private TextFiles() {}

    public static String read(Path file) {
        try {
            if (Files.size(file) > LARGEST) {
                throw new Refusal(file + " is over the limit of " + Notation.size(LARGEST)
                        + " for a text. Check that it is the right file.");
            }
            return decode(Files.readAllBytes(file));
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    /** Without a BOM, and with lines that end in LF. */
    public static String decode(byte[] bytes) {
        String text = new String(bytes, charsetOf(bytes));
        return (text.startsWith("\uFEFF") ? text.substring(1) : text)
                .replace("\r\n", "\n")
                .replace('\r', '\n');
    }

    /** What to tell someone whose file's letters were a matter of detection. */
    public static Optional<String> doubtAbout(String name, byte[] bytes) {
        return Optional.of(charsetOf(bytes))
                .filter(charset -> !charset.name().contains("UTF"))
                .map(charset -> name + " is not in Unicode, and was read as " + charset + ".");
    }

    /** What the bytes declare with a BOM, or else what the detector makes of them. */
    public static Charset charsetOf(byte[] bytes) {
        String text = new String(bytes, UTF_8);
        // All that the judge ships or writes ends here, which keeps the detector's slow start off the way to a verdict.
        if (text.indexOf(0) < 0 && text.indexOf('\uFFFD') < 0) {
            return UTF_8;
        }
        return Detector.charsetOf(bytes);
    }

    /** A class of its own, so that it is loaded when it is first needed. */
    private static final class Detector {
        private static final int NO_BREAK_SPACE = 0xA0;
        private static final MojibusterEncodingDetector MODEL = load();

        private static MojibusterEncodingDetector load() {
            try {
                return new MojibusterEncodingDetector();
            } catch (IOException e) {
                throw new JudgeFault("The judge was built without its model of encodings", e);
            }
        }

        static Charset charsetOf(byte[] bytes) {
            return Stream.of(
                            ByteOrderMark.UTF_32LE,
                            ByteOrderMark.UTF_32BE,
                            ByteOrderMark.UTF_8,
                            ByteOrderMark.UTF_16LE,
                            ByteOrderMark.UTF_16BE)
                    .filter(mark -> bytes.length >= mark.length()
                            && Arrays.equals(mark.getBytes(), Arrays.copyOf(bytes, mark.length())))
                    .map(mark -> Charset.forName(mark.getCharsetName()))
                    .findFirst()
                    .orElseGet(() -> MODEL.detect(beyondAscii(bytes)).get(0).getCharset());
        }

        /**
         * Words of plain ASCII need no decoding, and the detector takes any code around a few other letters for Chinese. Pasted
         * code is indented with no-break spaces, which say nothing of its script.
         */
        private static byte[] beyondAscii(byte[] bytes) {
            return Stream.of(new String(bytes, ISO_8859_1).split("(?<=\\s)"))
                    .filter(word -> word.chars().anyMatch(next -> next == 0 || (next > 127 && next != NO_BREAK_SPACE)))
                    .collect(joining())
                    .getBytes(ISO_8859_1);
        }
    }

    /** Replaces a file in one step, so that a failure or a kill leaves the old one. */
    public static void write(Path file, String text) {
        write(file, text.getBytes(UTF_8));
    }

    /** What is written in a private folder is private too. */
    public static void write(Path file, byte[] bytes) {
        write(file, bytes, false);
    }

    /** For a key, a seed, answers or a note of the home's: private wherever it lies, and on the disk when this returns. */
    public static void writePrivate(Path file, String text) {
        writePrivate(file, text.getBytes(UTF_8));
    }

    public static void writePrivate(Path file, byte[] bytes) {
        write(file, bytes, true);
    }

    /** For marks or for other people's code. A folder that is there already stays as it is. */
    public static void createPrivateFolder(Path folder) {
        try {
            PrivateFiles.createFolders(folder);
        } catch (IOException saidByTheFirstWrite) {
            // That names the file and the cause.
        }
    }

    private static void write(Path file, byte[] bytes, boolean precious) {
        Path draft = file.resolveSibling(
                "." + file.getFileName() + "." + ProcessHandle.current().pid() + ".tmp");
        try {
            Path folder = requireNonNull(file.toAbsolutePath().getParent());
            try {
                if (precious || PrivateFiles.isPrivate(folder)) {
                    PrivateFiles.open(draft).close();
                } else {
                    Files.createDirectories(folder);
                }
                Files.write(draft, bytes);
                if (precious) {
                    Disk.commit(draft, file);
                } else {
                    Folders.replace(draft, file);
                }
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            String cause = isHeld(file) ? "it is open in another program. Close it there, and try again" : reason(e);
            throw new Refusal("Cannot write " + file + ": " + cause + ".", e);
        }
    }

    /** Whether another program keeps a file from being replaced, as Excel does on Windows. */
    public static boolean isHeld(Path file) {
        if (Platform.current() != Platform.WINDOWS || !Files.isRegularFile(file)) {
            return false;
        }
        // Renaming a file to its own name needs the same right as replacing it.
        return !file.toFile().renameTo(file.toFile());
    }

    /** A folder's entries in name order, without hidden ones; none if it is not a folder. */
    public static List<Path> list(Path folder) {
        List<Path> entries = new ArrayList<>();
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
                for (Path entry : stream) {
                    if (!name(entry).startsWith(".")) {
                        entries.add(entry);
                    }
                }
            } catch (IOException e) {
                throw new Refusal("Cannot read the folder " + folder + ": " + reason(e) + ".", e);
            }
        }
        Collections.sort(entries);
        return entries;
    }

    public static String name(Path path) {
        return String.valueOf(path.getFileName());
    }

    public static boolean isDiskFull(IOException failure) {
        return String.valueOf(failure.getMessage()).matches("(?is).*(no space left|not enough space|disk quota).*");
    }

    public static Refusal unreadable(Path file, IOException failure) {
        return new Refusal("Cannot read " + file + ": " + reason(failure) + ".", failure);
    }

    /** The cause of a failed file operation, in plain words. */
    public static String reason(IOException failure) {
        if (isDiskFull(failure)) {
            return "its disk is full, with no space left";
        }
        if (failure instanceof NoSuchFileException) {
            return "there is no such file";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (failure instanceof FileAlreadyExistsException taken) {
            return taken.getFile() + " is in the way";
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return String.valueOf(reason).toLowerCase(Locale.ROOT);
    }
}
