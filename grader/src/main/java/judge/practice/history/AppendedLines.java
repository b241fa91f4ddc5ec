package judge.practice.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.function.ObjLongConsumer;
import judge.engine.files.Json;
import judge.engine.model.Refusal;

/** Follows a file that is only added to, with a JSON record on each line. Only what is new since the last look is read. */
final class AppendedLines {
    private final Path file;
    private long readUpTo;
    private String identity = "";

    AppendedLines(Path file) {
        this.file = file;
    }

    /** Gives each new record with its offset. If the file has been replaced, {@code onRestart} comes first, and all are new. */
    void readNew(Runnable onRestart, ObjLongConsumer<Json> reader) throws IOException {
        BasicFileAttributes about = Files.exists(file) ? Files.readAttributes(file, BasicFileAttributes.class) : null;
        String found = about == null ? "" : String.valueOf(about.fileKey());
        long size = about == null ? 0 : about.size();
        if (!found.equals(identity) || size < readUpTo) {
            onRestart.run();
            readUpTo = 0;
            identity = found;
        }
        if (size > readUpTo) {
            try (BufferedReader lines = from(readUpTo)) {
                readLines(lines, reader);
            }
        }
    }

    Json at(long offset) throws IOException {
        try (BufferedReader lines = from(offset)) {
            return parse(String.valueOf(lines.readLine()));
        }
    }

    /** One character for each byte, so that a line's length is its size. */
    private BufferedReader from(long offset) throws IOException {
        return new BufferedReader(
                Channels.newReader(Files.newByteChannel(file).position(offset), StandardCharsets.ISO_8859_1));
    }

    private static Json parse(String line) {
        return Json.parse(new String(line.getBytes(StandardCharsets.ISO_8859_1), UTF_8), "");
    }

    /** A last line that is not a whole record may still be being written, and is read again next time. */
    private void readLines(BufferedReader in, ObjLongConsumer<Json> reader) throws IOException {
        StringBuilder line = new StringBuilder();
        char[] block = new char[1 << 16];
        for (int count = in.read(block); count >= 0; count = in.read(block)) {
            for (int i = 0; i < count; i++) {
                if (block[i] == '\n') {
                    take(line.toString(), reader);
                    readUpTo += line.length() + 1;
                    line.setLength(0);
                } else {
                    line.append(block[i]);
                }
            }
        }
        if (take(line.toString(), reader)) {
            readUpTo += line.length();
        }
    }

    private boolean take(String line, ObjLongConsumer<Json> reader) {
        try {
            if (!line.isBlank()) {
                reader.accept(parse(line), readUpTo);
            }
            return !line.isBlank();
        } catch (Refusal cutShortByAKillOrAFullDisk) {
            return false;
        }
    }
}
