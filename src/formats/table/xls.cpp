#include "formats/table/tableformats.h"

#include "formats/markup/ziparchive.h"
#include "formats/office/compoundfile.h"
#include "formats/table/cellbudget.h"
#include "formats/table/numberformat.h"
#include "formats/table/xlsrecord.h"
#include "formats/text/documentreader.h"

#include <QMap>

#include <bit>

using namespace Qt::StringLiterals;

// FreeXL could read these files, but a damaged one makes it overwrite memory, and it knows no number formats.

namespace hotseat {

namespace {

struct Xls {
    Q_DECLARE_TR_FUNCTIONS(Xls)
};

/// By their names in Microsoft's [MS-XLS].
enum class RecordType {
    Formula = 0x06,
    Eof = 0x0A,
    Date1904 = 0x22,
    FilePass = 0x2F,
    Font = 0x31,
    BoundSheet = 0x85,
    MulRk = 0xBD,
    Xf = 0xE0,
    MsoDrawingGroup = 0xEB,
    Sst = 0xFC,
    LabelSst = 0xFD,
    Number = 0x203,
    Label = 0x204,
    BoolErr = 0x205,
    String = 0x207,
    Row = 0x208,
    Rk = 0x27E,
    Format = 0x41E,
    Bof = 0x809,
};

ReadFailure unreadableOfficeFile()
{
    return {ReadFailure::Cause::NotABank, 0,
            Xls::tr("This is an old Office file that cannot be read, such as a .doc or .ppt, or one with a "
                    "password. Save it as .docx, .xlsx or .pptx, without a password.")};
}

/// A number in 30 bits: a whole one or the top of a double, and perhaps in hundredths.
double unpackedNumber(quint64 bits)
{
    const double value = bits & 2 ? static_cast<qint32>(bits) >> 2 : std::bit_cast<double>(bits >> 2 << 34);
    return bits & 1 ? value / 100 : value;
}

class OldWorkbook
{
public:
    OldWorkbook(QByteArrayView stream, BankBuilder &builder)
        : m_record(stream)
        , m_size(stream.size())
        , m_builder(builder)
        , m_budget(builder)
    {
    }

    QList<Sheet> read()
    {
        m_builder.beginStage(0, stage::hasRows);
        int depth = 0; // A chart inside a sheet has a start and an end of its own.
        while (m_record.next() && m_builder.keepGoing(m_record.position(), m_size)) {
            const auto type = static_cast<RecordType>(m_record.type());
            const bool closes = type == RecordType::Eof && depth > 0;
            depth += type == RecordType::Bof ? 1 : closes ? -1 : 0;
            if (type == RecordType::Bof && depth == 1)
                m_start = m_record.position();
            else if (closes && depth == 0)
                endSheet();
            else if (depth == 1 && m_start == 0)
                readGlobal(type);
            else if (depth == 1 && m_entries.contains(m_start))
                readOfSheet(type);
        }
        if (depth > 0 || m_sheets.size() < m_entries.size())
            m_builder.fail(damagedArchive());
        return m_sheets;
    }

private:
    struct Entry {
        bool isHidden = false;
        QString name;
    };
    struct CellFormat {
        int number = 0;
        Standouts marks = 0;
    };

    void readGlobal(RecordType type)
    {
        constexpr qsizetype largestWithoutPictures = 400;
        if (type == RecordType::FilePass) {
            m_builder.fail(unreadableOfficeFile());
        } else if (type == RecordType::Date1904) {
            m_epoch = m_record.shortNumber() == 1 ? Epoch::Of1904 : Epoch::Of1900;
        } else if (type == RecordType::Format) {
            const int id = m_record.shortNumber();
            m_numberFormats.insert(id, m_record.text(2));
        } else if (type == RecordType::Font) {
            readFont();
        } else if (type == RecordType::Xf) {
            readCellFormat();
        } else if (type == RecordType::BoundSheet) {
            Entry &entry = m_entries[static_cast<qsizetype>(m_record.number(4))];
            entry.isHidden = (m_record.shortNumber() & 3) != 0;
            entry.name = m_record.text(1);
        } else if (type == RecordType::Sst) {
            for (m_record.skip(8); m_record.hasMore() && m_budget.spend(1, 0);)
                m_strings.append(readSharedString());
        } else if (type == RecordType::MsoDrawingGroup && m_record.bytesLeft() > largestWithoutPictures) {
            m_builder.warnOfFile(
                Xls::tr("The pictures of an .xls file are left out. To keep them, save it as .xlsx."));
        }
        if (m_entries.size() > limits::archiveParts || m_fonts.size() + m_formats.size() > limits::items)
            m_builder.fail(overLimit(Limit::UnpackedSize));
    }

    void readFont()
    {
        constexpr qsizetype unusedIndex = 4;
        TextStyle style;
        m_record.skip(2);
        style.set(standout::italic, m_record.shortNumber() & 2);
        style.set(standout::colour, isColourOfPalette(m_record.shortNumber()));
        style.set(standout::bold, m_record.shortNumber() >= 600);
        const int script = m_record.shortNumber();
        style.script = script == 1 ? Script::Super : script == 2 ? Script::Sub : Script::Normal;
        style.set(standout::underline, m_record.number(1) != 0);
        if (m_fonts.size() == unusedIndex)
            m_fonts.append(TextStyle());
        m_fonts.append(style);
    }

    void readCellFormat()
    {
        TextStyle style = m_fonts.value(m_record.shortNumber());
        const int number = m_record.shortNumber();
        m_record.skip(13);
        const bool isFilled = m_record.number(1) >> 2 != 0;
        style.set(standout::shade, isFilled && isColourOfPalette(m_record.shortNumber() & 0x7F));
        m_formats.append({number, style.marks});
    }

    StyledText readSharedString()
    {
        const int length = m_record.shortNumber();
        const quint64 flags = m_record.number(1);
        const int runs = flags & 8 ? m_record.shortNumber() : 0;
        const quint64 phonetics = flags & 4 ? m_record.number(4) : 0;
        const QString plain = m_record.characters(length, flags);
        StyledText text;
        TextStyle style;
        qsizetype done = 0;
        for (int run = 0; run < runs && m_record.hasMore(); ++run) {
            const qsizetype start = std::clamp<qsizetype>(m_record.shortNumber(), done, plain.size());
            text.append(QStringView(plain).sliced(done, start - done), style);
            style = m_fonts.value(m_record.shortNumber());
            done = start;
        }
        text.append(QStringView(plain).sliced(done), style);
        m_record.skip(phonetics);
        return text;
    }

    void readOfSheet(RecordType type)
    {
        if (type == RecordType::String)
            return put(StyledText::of(m_record.text(2)));
        if (type == RecordType::Row) {
            const int line = m_record.shortNumber() + 1;
            m_record.skip(10);
            if (m_record.number(1) & 0x20)
                m_hiddenLines.insert(line);
            return;
        }
        constexpr std::array cells{RecordType::LabelSst, RecordType::Label, RecordType::Number,
                                   RecordType::Rk,       RecordType::MulRk, RecordType::BoolErr,
                                   RecordType::Formula};
        if (std::ranges::count(cells, type) == 0)
            return;
        m_line = m_record.shortNumber() + 1;
        m_column = m_record.shortNumber();
        constexpr qsizetype sizeOfPackedCell = 6;
        if (type != RecordType::MulRk)
            return readCell(type);
        for (; m_record.bytesLeft() >= sizeOfPackedCell; ++m_column)
            readCell(RecordType::Rk);
    }

    void readCell(RecordType type)
    {
        m_format = m_formats.value(m_record.shortNumber());
        if (type == RecordType::LabelSst) {
            put(m_strings.value(static_cast<qsizetype>(m_record.number(4))));
        } else if (type == RecordType::Label) {
            put(StyledText::of(m_record.text(2)));
        } else if (type == RecordType::Rk) {
            putNumber(unpackedNumber(m_record.number(4)));
        } else if (type == RecordType::BoolErr) {
            const int value = m_record.shortNumber();
            put({value > 1 ? QString() : value == 1 ? u"TRUE"_s : u"FALSE"_s});
        } else if (const quint64 bits = m_record.number(8); bits >> 48 != 0xFFFF) {
            putNumber(std::bit_cast<double>(bits));
        } else if ((bits & 0xFF) == 1) {
            // A formula's result is a truth here, or else a text in the next record.
            put({bits & 0xFF0000 ? u"TRUE"_s : u"FALSE"_s});
        }
    }

    void putNumber(double value)
    {
        const QString code =
            m_numberFormats.value(m_format.number, builtInNumberFormat(m_format.number, m_locale));
        put({formattedNumber(value, code, m_epoch, m_locale)});
    }

    void put(StyledText text)
    {
        text.removeMarks(m_format.marks);
        Row &row = m_rows[m_line];
        row.line = m_line;
        m_budget.put(row, m_column, text);
        row.setLook(m_column, m_format.marks);
    }

    void endSheet()
    {
        if (!m_entries.contains(m_start))
            return;
        const Entry entry = m_entries.value(m_start);
        Sheet sheet{entry.name};
        for (const Row &row : std::exchange(m_rows, {}))
            sheet.add(row);
        m_builder.leaveOutHidden(entry.name, sheet.rows.removeIf([&](const Row &row) {
            return entry.isHidden || m_hiddenLines.contains(row.line);
        }));
        m_hiddenLines.clear();
        m_sheets.append(sheet);
    }

    XlsRecord m_record;
    qsizetype m_size;
    BankBuilder &m_builder;
    CellBudget m_budget;
    QLocale m_locale;
    Epoch m_epoch = Epoch::Of1900;
    QHash<int, QString> m_numberFormats;
    QList<TextStyle> m_fonts;
    QList<CellFormat> m_formats;
    QList<StyledText> m_strings;
    QHash<qsizetype, Entry> m_entries; ///< By where each sheet starts.
    QList<Sheet> m_sheets;

    qsizetype m_start = 0; ///< Of the sheet that is being read; 0 before the first.
    QMap<int, Row> m_rows;
    QSet<int> m_hiddenLines;
    int m_line = 1;
    int m_column = 0;
    CellFormat m_format;
};

} // namespace

QList<Sheet> xlsSheets(const Source &source, BankBuilder &builder)
{
    const QByteArray stream = streamOfCompoundFile(source.binary, u"Workbook");
    if (!stream.isEmpty())
        return OldWorkbook(stream, builder).read();
    builder.fail(unreadableOfficeFile());
    return {};
}

Format xlsFormat()
{
    return {u"xls"_s, [](const Source &source) { return source.binary.startsWith(oldOfficeSign); },
            [](const Source &source, BankBuilder &builder) {
                readWorkbook(xlsSheets(source, builder), source.options, builder);
            }};
}

} // namespace hotseat
