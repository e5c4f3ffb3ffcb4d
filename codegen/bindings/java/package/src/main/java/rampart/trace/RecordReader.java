package rampart.trace;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;

/** Reads a JSON Lines stream of records, for one thread. It takes a leading byte order mark, CRLF and blank lines. */
public final class RecordReader implements Closeable {
    private static final byte[] BYTE_ORDER_MARK = {(byte) 0xef, (byte) 0xbb, (byte) 0xbf};

    /** A valid record, and its line from 1. */
    public record Entry(long line, ResultRecord record) {}

    private final InputStream input;
    private final RecordCodec codec;
    /** The longest line that may hold a record: a byte order mark and a CR do not count towards its size. */
    private final long maxLength;

    private final byte[] chunk = new byte[1 << 16];
    private int start;
    private int end;

    private byte[] line = new byte[BYTE_ORDER_MARK.length];
    /** Past {@code maxLength}, the bytes of a line are counted and not kept. */
    private long length;
    private long number;
    private IOException failure;

    /** A reader with the contract's size limit. Closing it closes the stream. */
    public RecordReader(InputStream input) {
        this(input, new RecordCodec());
    }

    /** A reader with the size limit of a codec. */
    public RecordReader(InputStream input, RecordCodec codec) {
        this.input = Objects.requireNonNull(input);
        this.codec = codec;
        this.maxLength = Math.min(codec.maxBytes + BYTE_ORDER_MARK.length + 1L, Integer.MAX_VALUE - 8);
    }

    /**
     * Gives the next record, or null at the end of the stream.
     *
     * @throws SchemaException for a bad line, with its number. The next call goes on after that line
     * @throws IOException if the stream fails, and on every call after that
     */
    public Entry read() throws IOException {
        while (readLine()) {
            number++;
            try {
                ByteBuffer content = content();
                if (!isBlank(content)) {
                    return new Entry(number, codec.deserializeRecord(content));
                }
            } catch (SchemaException e) {
                throw new SchemaException(e.getIssues(), number);
            }
        }
        return null;
    }

    private ByteBuffer content() {
        if (length > maxLength) {
            throw RecordCodec.tooLarge(Math.min(codec.maxBytes, maxLength));
        }
        int to = (int) (length > 0 && line[(int) length - 1] == '\r' ? length - 1 : length);
        int mark = BYTE_ORDER_MARK.length;
        int from = number == 1 && Arrays.equals(line, 0, mark, BYTE_ORDER_MARK, 0, mark) ? mark : 0;
        return ByteBuffer.wrap(line, from, to - from);
    }

    private static boolean isBlank(ByteBuffer content) {
        for (int index = content.position(); index < content.limit(); index++) {
            if (" \t\r".indexOf(content.get(index)) < 0) {
                return false;
            }
        }
        return true;
    }

    private boolean readLine() throws IOException {
        length = 0;
        while (start < end || fill()) {
            int stop = start;
            while (stop < end && chunk[stop] != '\n') {
                stop++;
            }
            keep(stop - start);
            start = stop + 1;
            if (stop < end) {
                return true;
            }
        }
        return length > 0;
    }

    private void keep(int count) {
        long total = length + count;
        if (total <= maxLength) {
            if (total > line.length) {
                line = Arrays.copyOf(line, (int) Math.min(2 * total, maxLength));
            }
            System.arraycopy(chunk, start, line, (int) length, count);
        }
        length = total;
    }

    /** A stream that has failed may go on to say that it has ended, so it is not asked again. */
    private boolean fill() throws IOException {
        if (failure != null) {
            throw new IOException("the stream has failed: " + failure.getMessage(), failure);
        }
        try {
            end = input.read(chunk);
        } catch (IOException e) {
            failure = e;
            throw e;
        }
        start = 0;
        return end >= 0;
    }

    @Override
    public void close() throws IOException {
        input.close();
    }
}
