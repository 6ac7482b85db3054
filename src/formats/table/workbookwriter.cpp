#include "formats/table/workbookwriter.h"

#include <QDate>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <xlsxwriter.h>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

QByteArray cellText(QString text)
{
    // Excel would read "_x0041_" as "A".
    static const QRegularExpression escape(uR"(_(?=x[0-9A-Fa-f]{4}_))"_s);
    if (text.contains(u"_x"))
        text.replace(escape, u"_x005F_"_s);
    text.removeIf([](QChar character) { return character.isNull() || character.unicode() >= 0xFFFE; });
    return text.toUtf8();
}

class XlsxWriter : public WorkbookWriter
{
public:
    // Debian 12's libxlsxwriter writes only to a file.
    XlsxWriter()
    {
        QByteArray scratch = m_folder.path().toUtf8();
        lxw_workbook_options options{};
        options.tmpdir = scratch.data();
        m_book = workbook_new_opt(m_folder.isValid() ? path().toUtf8().constData() : "", &options);
        Q_CHECK_PTR(m_book);
    }
    ~XlsxWriter() override { lxw_workbook_free(m_book); }
    Q_DISABLE_COPY_MOVE(XlsxWriter)

    void addSheet(const QString &name, int frozenColumns) override
    {
        const QByteArray bytes = name.toUtf8();
        const bool isAllowed = workbook_validate_sheet_name(m_book, bytes.constData()) == LXW_NO_ERROR;
        m_sheet = workbook_add_worksheet(m_book, isAllowed ? bytes.constData() : nullptr);
        Q_CHECK_PTR(m_sheet);
        worksheet_freeze_panes(m_sheet, 1, frozenColumns);
    }

    void setColumn(int column, double width, Style style) override
    {
        worksheet_set_column(m_sheet, column, column, width, formatOf(style));
    }

    void write(int row, int column, const QVariant &value, Style style) override
    {
        if (value.typeId() == QMetaType::QString) {
            note(worksheet_write_string(m_sheet, row, column, cellText(value.toString()).constData(),
                                        formatOf(style)));
        } else if (value.typeId() == QMetaType::QDateTime) {
            const QDate day = value.toDate();
            lxw_datetime date{.year = day.year(), .month = day.month(), .day = day.day()};
            note(worksheet_write_datetime(m_sheet, row, column, &date, formatOf(style)));
        } else {
            note(worksheet_write_number(m_sheet, row, column, value.toDouble(), formatOf(style)));
        }
    }

    void addChart(const Chart &wanted) override
    {
        const auto [labels, shares, last, colour, top] = wanted;
        lxw_chart *chart = workbook_add_chart(m_book, LXW_CHART_COLUMN);
        lxw_chart_series *series = chart_add_series(chart, nullptr, nullptr);
        chart_series_set_categories(series, m_sheet->name, 1, labels, last, labels);
        chart_series_set_values(series, m_sheet->name, 1, shares, last, shares);
        lxw_chart_fill fill{.color = colour};
        chart_series_set_fill(series, &fill);
        chart_title_set_name_range(chart, m_sheet->name, 0, shares);
        chart_legend_set_position(chart, LXW_CHART_LEGEND_NONE);
        chart_axis_set_min(chart->y_axis, 0);
        chart_axis_set_max(chart->y_axis, 1);
        note(worksheet_insert_chart(m_sheet, top, 1, chart));
    }

    Result<QByteArray> finish() override
    {
        if (!m_folder.isValid())
            return Error{m_folder.errorString()};
        note(workbook_close(std::exchange(m_book, nullptr)));
        if (m_error != LXW_NO_ERROR)
            return Error{QString::fromUtf8(lxw_strerror(m_error))};
        QFile file(path());
        if (!file.open(QIODevice::ReadOnly))
            return Error{file.errorString()};
        return file.readAll();
    }

private:
    QString path() const { return m_folder.filePath(u"book.xlsx"_s); }
    void note(lxw_error error) { m_error = m_error == LXW_NO_ERROR ? error : m_error; }

    lxw_format *formatOf(Style style)
    {
        using enum Style;
        lxw_format *&format = m_formats[style];
        if (format || style == Plain)
            return format;
        format = workbook_add_format(m_book);
        Q_CHECK_PTR(format);
        if (style == Heading || style == WrappedHeading)
            format_set_bold(format);
        if (style == WrappedHeading || style == WrappedText)
            format_set_text_wrap(format);
        if (style == WrappedText || style == NumberAtTop)
            format_set_align(format, LXW_ALIGN_VERTICAL_TOP);
        if (style == Text || style == WrappedText)
            format_set_num_format(format, "@");
        else if (style == Date || style == Share)
            format_set_num_format(format, style == Date ? "yyyy-mm-dd" : "0%");
        return format;
    }

    QTemporaryDir m_folder;
    lxw_workbook *m_book = nullptr;
    lxw_worksheet *m_sheet = nullptr;
    QMap<Style, lxw_format *> m_formats;
    lxw_error m_error = LXW_NO_ERROR;
};

} // namespace

WorkbookWriter *hotseatWorkbookWriter()
{
    return new XlsxWriter;
}

} // namespace hotseat
