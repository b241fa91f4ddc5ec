package judge.problem;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import judge.model.Refusal;

/** Reads text however it was saved, and writes it whole or not at all. */
public final class TextFiles {
    private TextFiles() {}

    public static String read(Path file) {
        try {
            return decode(Files.readAllBytes(file));
        } catch (IOException e) {
            throw new Refusal("Cannot read " + file + ": " + reason(e) + ".", e);
        }
    }

    /** Honours a BOM, tries strict UTF-8, then falls back to GBK or Windows-1252. Lines end in LF afterwards. */
    public static String decode(byte[] bytes) {
        String text = new String(bytes, charsetOf(bytes));
        return (text.startsWith("\uFEFF") ? text.substring(1) : text)
                .replace("\r\n", "\n")
                .replace('\r', '\n');
    }

    public static Charset charsetOf(byte[] bytes) {
        if (bytes.length >= 2) {
            boolean even = bytes.length % 2 == 0;
            if ((bytes[0] == -1 && bytes[1] == -2) || (even && bytes[0] > 0 && bytes[1] == 0)) {
                return StandardCharsets.UTF_16LE;
            }
            if ((bytes[0] == -2 && bytes[1] == -1) || (even && bytes[0] == 0 && bytes[1] > 0)) {
                return StandardCharsets.UTF_16BE;
            }
        }
        boolean marked = bytes.length >= 3 && bytes[0] == -17 && bytes[1] == -69 && bytes[2] == -65;
        if (marked || Arrays.equals(new String(bytes, UTF_8).getBytes(UTF_8), bytes)) {
            return UTF_8;
        }
        return Charset.forName(isChinese(bytes) ? "GB18030" : "windows-1252");
    }

    /** Much Western text is valid GBK by accident, but then it decodes to rare characters outside GB2312. */
    private static boolean isChinese(byte[] bytes) {
        String text = new String(bytes, Charset.forName("GB18030"));
        CharsetEncoder common = Charset.forName("GB2312").newEncoder();
        return text.indexOf('\uFFFD') < 0
                && text.chars()
                                .filter(next -> next > 127)
                                .map(next -> common.canEncode((char) next) ? 1 : -1)
                                .sum()
                        > 0;
    }

    /** Replaces a file in one step, so that a failure or a kill leaves the old one. */
    public static void write(Path file, String text) {
        write(file, text.getBytes(UTF_8));
    }

    public static void write(Path file, byte[] bytes) {
        Path draft = file.resolveSibling(
                "." + file.getFileName() + "." + ProcessHandle.current().pid() + ".tmp");
        try {
            Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
            try {
                Files.write(draft, bytes);
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw new Refusal("Cannot write " + file + ": " + reason(e) + ".", e);
        }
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

    /** The cause of a failed file operation, in plain words. */
    public static String reason(IOException failure) {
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
