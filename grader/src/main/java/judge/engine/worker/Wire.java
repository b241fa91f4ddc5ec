package judge.engine.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.StreamCorruptedException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The messages between the judge and a worker in any language, as docs/maintainer/adding-a-language.md describes them. */
public final class Wire {
    public static final int DEEPEST = 64;

    private ByteBuffer out = ByteBuffer.allocate(256).order(ByteOrder.LITTLE_ENDIAN);

    private Wire() {}

    public static byte[] encode(@Nullable Object message) {
        Wire wire = new Wire();
        wire.out.putInt(0);
        wire.put(message);
        return Arrays.copyOf(wire.out.putInt(0, wire.out.position() - 4).array(), wire.out.position());
    }

    /** Reads one message. The sender is not trusted: any nonsense, or more than {@code largest} bytes, is an IOException. */
    public static List<?> read(InputStream in, int largest) throws IOException {
        int length = exactly(in, 4).getInt();
        if (length < 0 || length > largest) {
            throw new StreamCorruptedException("a message of " + length + " bytes");
        }
        try {
            if (take(exactly(in, length), 0) instanceof List<?> message) {
                return message;
            }
            throw new StreamCorruptedException("a message that is not a list");
        } catch (BufferUnderflowException e) {
            throw new StreamCorruptedException("a message that ends early");
        }
    }

    private static ByteBuffer exactly(InputStream in, int length) throws IOException {
        byte[] bytes = new byte[length];
        if (in.readNBytes(bytes, 0, length) < length) {
            throw new EOFException();
        }
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static @Nullable Object take(ByteBuffer in, int depth) throws IOException {
        byte tag = in.get();
        switch (tag) {
            case 'N' -> {
                return null;
            }
            case 'T', 'F' -> {
                return tag == 'T';
            }
            case 'I' -> {
                return in.getLong();
            }
            case 'D' -> {
                return in.getDouble();
            }
            case 'S', 'L', 'A' -> {
                int count = in.getInt();
                if (count < 0 || count > in.remaining() || depth > DEEPEST + 2) {
                    throw new StreamCorruptedException("an impossible length or depth");
                }
                if (tag == 'S') {
                    byte[] text = new byte[count];
                    in.get(text);
                    return new String(text, UTF_8);
                }
                List<@Nullable Object> items = new ArrayList<>();
                for (int i = 0; i < count; i++) {
                    items.add(tag == 'A' ? Long.valueOf(in.getLong()) : take(in, depth + 1));
                }
                return items;
            }
            default -> throw new StreamCorruptedException("an unknown tag");
        }
    }

    private void put(@Nullable Object value) {
        if (value == null) {
            tag('N', 0);
        } else if (value instanceof Boolean truth) {
            tag(truth ? 'T' : 'F', 0);
        } else if (value instanceof Double real) {
            tag('D', 8).putDouble(real);
        } else if (value instanceof Number number) {
            tag('I', 8).putLong(number.longValue());
        } else if (value instanceof List<?> items) {
            putList(items);
        } else {
            byte[] bytes = value.toString().getBytes(UTF_8);
            tag('S', 4 + bytes.length).putInt(bytes.length).put(bytes);
        }
    }

    private void putList(List<?> items) {
        boolean integers = true;
        for (Object item : items) {
            integers &= item instanceof Long;
        }
        tag(integers ? 'A' : 'L', 4 + (integers ? 8 * items.size() : 0)).putInt(items.size());
        for (Object item : items) {
            if (integers) {
                out.putLong((Long) item);
            } else {
                put(item);
            }
        }
    }

    private ByteBuffer tag(char tag, int room) {
        if (out.remaining() <= room) {
            out = ByteBuffer.allocate(2 * out.capacity() + room)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .put(out.flip());
        }
        return out.put((byte) tag);
    }
}
