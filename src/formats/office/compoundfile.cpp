#include "formats/office/compoundfile.h"

#include <QString>
#include <QtEndian>

namespace hotseat {

namespace {

/// Negative past the end, as are the numbers that end a chain.
qint64 wordAt(QByteArrayView bytes, qint64 at)
{
    return at >= 0 && at + 4 <= bytes.size() ? qFromLittleEndian<qint32>(bytes.data() + at) : -1;
}

/// Sectors of one size, and the table that says which follows which.
struct Sectors {
    QByteArrayView data;
    qint64 size = 0;
    QByteArray table;

    QByteArrayView at(qint64 index) const
    {
        const qint64 start = index * size;
        return index >= 0 && start < data.size() ? data.sliced(start, std::min(size, data.size() - start))
                                                 : QByteArrayView();
    }

    /// One that runs in a circle ends when it is as long as all the data.
    QByteArray chainFrom(qint64 index) const
    {
        QByteArray bytes;
        for (; !at(index).isEmpty() && bytes.size() < data.size(); index = wordAt(table, index * 4))
            bytes += at(index);
        return bytes;
    }
};

// Where the header and an entry of the directory have their fields.
namespace field {
constexpr qint64 sectorShift = 30;
constexpr qint64 directory = 48;
constexpr qint64 smallTable = 60;
constexpr qint64 moreTableSectors = 68;
constexpr qint64 tableSectors = 76;
constexpr qint64 start = 116;
constexpr qint64 size = 120;
} // namespace field

Sectors sectorsOf(QByteArrayView file)
{
    constexpr qint64 headerSize = 512;
    const qint64 size = (wordAt(file, field::sectorShift) & 0xFFFF) == 12 ? 4096 : headerSize;
    if (file.size() <= size)
        return {};
    Sectors sectors{file.sliced(size), size};
    QByteArray list = file.first(headerSize).sliced(field::tableSectors).toByteArray();
    for (qint64 next = wordAt(file, field::moreTableSectors);
         sectors.at(next).size() == size && list.size() < file.size();
         next = wordAt(sectors.at(next), size - 4))
        list += sectors.at(next).chopped(4);
    for (qint64 at = 0; at < list.size() && sectors.table.size() < file.size(); at += 4)
        sectors.table += sectors.at(wordAt(list, at));
    return sectors;
}

} // namespace

QByteArray streamOfCompoundFile(QByteArrayView file, QStringView name)
{
    constexpr qint64 entrySize = 128;
    constexpr qint64 smallSectorSize = 64;
    constexpr qint64 smallestLargeStream = 4096;
    const Sectors sectors = sectorsOf(file);
    const QByteArray directory = sectors.chainFrom(wordAt(file, field::directory));
    for (qint64 entry = 0; entry + entrySize <= directory.size(); entry += entrySize) {
        QString title;
        for (qint64 at = entry; title.size() <= name.size() && directory[at] != 0; at += 2)
            title += QLatin1Char(directory[at]);
        if (name.compare(title, Qt::CaseInsensitive) != 0)
            continue;
        const qint64 start = wordAt(directory, entry + field::start);
        const qint64 size = wordAt(directory, entry + field::size);
        // Small streams share the one that the first entry names.
        const QByteArray shared =
            size < smallestLargeStream ? sectors.chainFrom(wordAt(directory, field::start)) : QByteArray();
        const Sectors smallOnes{shared, smallSectorSize, sectors.chainFrom(wordAt(file, field::smallTable))};
        const QByteArray stream = (size < smallestLargeStream ? smallOnes : sectors).chainFrom(start);
        return size > 0 && stream.size() >= size ? stream.first(size) : QByteArray();
    }
    return {};
}

} // namespace hotseat
