package judge.contest.clics;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import judge.engine.files.TextFiles;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.model.text.Times;

/** The objects that a CLICS event feed leaves standing, in its 2020 or its 2023 form. */
final class FeedEvents {
    private static final Set<String> COLLECTIONS =
            Set.of("judgement-types", "problems", "groups", "teams", "submissions", "judgements");

    private static final int LARGEST = 1 << 30;

    private final Map<String, Map<String, Event>> objects = new HashMap<>();
    private final Path file;

    /** An object, and where it came from. */
    record Event(JsonNode data, String origin) {
        String text(String field) {
            return data.hasNonNull(field) ? data.get(field).asText() : "";
        }

        boolean is(String flag, boolean otherwise) {
            return data.path(flag).asBoolean(otherwise);
        }

        long reltime(String field) {
            return Times.reltime(text(field))
                    .orElseThrow(() -> new Refusal(
                            origin + ": '" + field + "' must be a time like 1:30:00, but is '" + text(field) + "'."));
        }
    }

    FeedEvents(Path file) {
        this.file = file;
        ObjectMapper json = new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
        int number = 0;
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            if (Files.size(file) > LARGEST) {
                throw new Refusal(file + " is over the limit of " + Notation.size(LARGEST)
                        + " for a feed. Leave out its events of the type runs.");
            }
            BufferedReader lines = new BufferedReader(new InputStreamReader(in, charset(in)));
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                number++;
                String bare = line.replace("\uFEFF", "").replace("\u001A", "");
                if (!bare.isBlank()) {
                    apply(json.readTree(bare), file + ", line " + number);
                }
            }
        } catch (JsonProcessingException e) {
            throw new Refusal(
                    file + ", line " + number + " is not a whole JSON object. A feed has one event on each line.", e);
        } catch (IOException e) {
            throw TextFiles.unreadable(file, e);
        }
    }

    /** A feed is UTF-8, unless a Windows shell saved it as UTF-16. */
    private static Charset charset(InputStream in) throws IOException {
        in.mark(64);
        Charset seen = TextFiles.charsetOf(in.readNBytes(64));
        in.reset();
        return seen.name().contains("UTF") ? seen : UTF_8;
    }

    private void apply(JsonNode event, String origin) {
        String type = event.path("type").asText();
        JsonNode data = event.path("data");
        if (type.equals("contest") || type.equals("contests") || type.equals("state")) {
            JsonNode single = data.isArray() ? data.path(0) : data;
            boolean present = single.isObject() && !event.path("op").asText().equals("delete");
            objects.put(
                    type.equals("state") ? type : "contest",
                    present ? Map.of("", new Event(single, origin)) : Map.of());
        } else if (COLLECTIONS.contains(type)) {
            Map<String, Event> known = objects.computeIfAbsent(type, unused -> new LinkedHashMap<>());
            String id = (event.has("op") || !event.hasNonNull("id") ? data : event)
                    .path("id")
                    .asText();
            if (data.isArray()) {
                known.clear();
                data.forEach(item -> known.put(item.path("id").asText(), new Event(item, origin)));
            } else if (!data.isObject() || event.path("op").asText().equals("delete")) {
                known.remove(id);
            } else {
                known.put(id, new Event(data, origin));
            }
        }
    }

    /** By id, in the order in which they were created. */
    Map<String, Event> all(String type) {
        return objects.getOrDefault(type, Map.of());
    }

    Event contest() {
        return all("contest").values().stream()
                .findFirst()
                .orElseThrow(() -> new Refusal(file + " has no contest event, so it is not a whole CLICS event feed."));
    }
}
