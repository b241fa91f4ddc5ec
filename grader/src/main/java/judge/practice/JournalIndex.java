package judge.practice;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import judge.model.Refusal;
import judge.problem.Json;

/** A journal without its sources, for a server to keep in memory. Only what has been added since the last look is read. */
public final class JournalIndex {
    private final Path file;
    private final List<Journal.Attempt> attempts = new ArrayList<>();
    private final List<Long> offsets = new ArrayList<>();
    private final Set<String> contestSolves = new HashSet<>();
    private long readUpTo;
    private String identity = "";

    /** An attempt with its source, and the reason that was given for its verdict. */
    public record Whole(Journal.Attempt attempt, String message) {}

    public JournalIndex(Journal journal) {
        this.file = journal.file();
    }

    /** The oldest first. Their sources are empty. */
    public synchronized List<Journal.Attempt> attempts() throws IOException {
        catchUp();
        return List.copyOf(attempts);
    }

    public synchronized Set<String> contestSolves() throws IOException {
        catchUp();
        return Set.copyOf(contestSolves);
    }

    public synchronized Optional<Whole> whole(long number) throws IOException {
        catchUp();
        if (number < 1 || number > attempts.size()) {
            return Optional.empty();
        }
        try (BufferedReader lines = from(offsets.get((int) number - 1))) {
            Json json = parse(String.valueOf(lines.readLine()));
            return Optional.of(new Whole(
                    Journal.attempt((int) number, json),
                    json.has("message") ? json.get("message").text() : ""));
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

    private void catchUp() throws IOException {
        BasicFileAttributes about = Files.exists(file) ? Files.readAttributes(file, BasicFileAttributes.class) : null;
        String found = about == null ? "" : String.valueOf(about.fileKey());
        long size = about == null ? 0 : about.size();
        if (!found.equals(identity) || size < readUpTo) {
            attempts.clear();
            offsets.clear();
            contestSolves.clear();
            readUpTo = 0;
            identity = found;
        }
        if (size > readUpTo) {
            try (BufferedReader lines = from(readUpTo)) {
                readLines(lines);
            }
        }
    }

    /** A last line that is not a whole record may still be being written, and is read again next time. */
    private void readLines(BufferedReader in) throws IOException {
        StringBuilder line = new StringBuilder();
        char[] block = new char[1 << 16];
        for (int count = in.read(block); count >= 0; count = in.read(block)) {
            for (int i = 0; i < count; i++) {
                if (block[i] == '\n') {
                    take(line.toString());
                    readUpTo += line.length() + 1;
                    line.setLength(0);
                } else {
                    line.append(block[i]);
                }
            }
        }
        if (take(line.toString())) {
            readUpTo += line.length();
        }
    }

    private boolean take(String line) {
        if (line.isBlank()) {
            return false;
        }
        try {
            Json json = parse(line);
            String kind = json.get("kind").text();
            if (kind.equals(Journal.SUBMISSION)) {
                attempts.add(Journal.attempt(attempts.size() + 1, json).withoutSource());
                offsets.add(readUpTo);
            } else if (kind.equals(Journal.SOLVE)) {
                contestSolves.add(json.get("problem").text());
            }
            return true;
        } catch (Refusal cutShort) {
            return false;
        }
    }
}
