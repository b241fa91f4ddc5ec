package judge.engine.files;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import judge.engine.model.Coded;
import judge.engine.model.JudgeFault;
import judge.engine.model.Points;
import judge.engine.model.Value;
import org.jspecify.annotations.Nullable;

/**
 * Writes records, maps, lists and values as one line of JSON that is ASCII, so no console garbles it. It is the one
 * writer for the command line and the server, and does without databind, which would double the time to a verdict.
 */
public final class JsonText {
    private static final JsonFactory FACTORY =
            JsonFactory.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

    private record Member(String name, Method accessor, boolean unwrapped) {}

    /** Looking a record over costs more than writing it, which tells in a long list. */
    private static final ClassValue<List<Member>> MEMBERS = new ClassValue<>() {
        @Override
        protected List<Member> computeValue(Class<?> type) {
            List<Member> members = new ArrayList<>();
            for (RecordComponent component : type.getRecordComponents()) {
                Method accessor = component.getAccessor();
                accessor.setAccessible(true);
                JsonProperty renamed = accessor.getAnnotation(JsonProperty.class);
                members.add(new Member(
                        renamed == null ? component.getName() : renamed.value(),
                        accessor,
                        accessor.isAnnotationPresent(JsonUnwrapped.class)));
            }
            return members;
        }
    };

    private JsonText() {}

    /** An object that keeps the order of its keys, from keys and values in turn. */
    public static Map<String, Object> object(Object... keysAndValues) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            object.put((String) keysAndValues[i], keysAndValues[i + 1]);
        }
        return object;
    }

    /**
     * A record's components, without those that are null; {@link Value#NULL} is the null that is written. The members of
     * one marked {@link JsonUnwrapped} take its place, and the last of a name counts.
     */
    public static Map<String, Object> members(Record document) {
        Map<String, Object> members = new LinkedHashMap<>();
        for (Member member : MEMBERS.get(document.getClass())) {
            Object content = read(member.accessor(), document);
            if (content instanceof Record inner && member.unwrapped()) {
                members.putAll(members(inner));
            } else if (content != null) {
                members.put(member.name(), simplified(content));
            }
        }
        return members;
    }

    private static @Nullable Object read(Method accessor, Record document) {
        try {
            return accessor.invoke(document);
        } catch (ReflectiveOperationException e) {
            throw new JudgeFault("Cannot write " + accessor, e);
        }
    }

    private static Object simplified(Object item) {
        if (item instanceof Enum<?> constant) {
            return constant instanceof Coded coded ? coded.code() : constant.name();
        }
        if (item instanceof List<?> items) {
            List<Object> simple = new ArrayList<>(items.size());
            for (Object element : items) {
                simple.add(simplified(element));
            }
            return simple;
        }
        if (item instanceof Instant time) {
            return time.toString();
        }
        if (item instanceof Points points) {
            return points.decimal();
        }
        return item instanceof Record inner && !(item instanceof Value) ? members(inner) : item;
    }

    public static String of(Object document) {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = FACTORY.createGenerator(text)) {
            write(out, document);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static void write(JsonGenerator out, @Nullable Object item) throws IOException {
        if (item instanceof Map<?, ?> map) {
            out.writeStartObject();
            for (Map.Entry<?, ?> member : map.entrySet()) {
                out.writeFieldName(member.getKey().toString());
                write(out, member.getValue());
            }
            out.writeEndObject();
        } else if (item instanceof Collection<?> list) {
            out.writeStartArray();
            for (Object element : list) {
                write(out, element);
            }
            out.writeEndArray();
        } else if (item instanceof Value value) {
            write(out, value.plain());
        } else if (item instanceof Record || item instanceof Enum<?>) {
            write(out, simplified(item));
        } else {
            out.writeObject(item);
        }
    }
}
