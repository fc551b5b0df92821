#include "models/compare/concern.h"

#include <QRegularExpression>

namespace feedbench {
namespace {

struct Family {
    Family(Concern raised, const QString& pattern)
        : concern(raised), names(QRegularExpression::anchoredPattern(pattern))
    {
    }

    Concern concern;
    QRegularExpression names; ///< With "-" for each "_" and ".".
};

const QList<Family>& families()
{
    static const QString platform = "(?:-(?:impl|bootstrap))?(?:-(?:linux|osx|win)-.+)?";
    static const QList<Family> all{
        {Concern::Compiler, "(?:gcc|gxx|gfortran|clang|clangxx|clang-\\d+|flang|binutils|ld|ld64|lld|cctools|rust|go|"
                            "go-(?:no)?cgo|vc|vs20\\d\\d|compiler-rt|(?:c|cxx|fortran)-compiler|compilers|"
                            "lib(?:gcc|stdcxx|gfortran\\d*|cxx)(?:-ng|-devel)?|vc14-runtime|bazel(?:-toolchain)?)" +
                                platform},
        {Concern::Sysroot, "(?:sysroot|kernel-headers|macosx-deployment-target|sdkroot-env|ucrt)" + platform},
        {Concern::Cuda, "cuda(?:-.+|toolkit.*)?|nvcc-.+|nvidia-.+|nccl|(?:lib)?(?:cudnn|cublas|cufft|cufile|curand|"
                        "cusolver|cusparse|cusparselt|cutensor|npp|nvjitlink|nvjpeg)(?:-.+)?"},
        {Concern::Python, "python|python-abi|libpython(?:-static)?|pypy3-\\d+"},
        {Concern::Abi,
         "libabseil|abseil-cpp|(?:lib)?protobuf|libgrpc|grpc-cpp|grpcio|numpy|(?:lib)?boost(?:-cpp|-devel)?|"
         "openssl|icu|hdf5|libarrow|arrow-cpp|(?:lib)?re2(?:-\\d+)?|flatbuffers|fmt|pybind11-abi|"
         "lib(?:blas|cblas|lapack|openblas|torch)|mkl|-openmp-mutex|libgomp|llvm-openmp"},
    };
    return all;
}

} // namespace

QString concernName(Concern concern)
{
    static const QStringList names{"compiler", "sysroot", "cuda", "python", "abi", "pip", "channel"};
    return names.value(static_cast<int>(concern));
}

Concern concernOfPackage(const QString& name)
{
    const QString normal = normalPypiName(name);
    for (const Family& family : families()) {
        if (family.names.match(normal).hasMatch())
            return family.concern;
    }
    return Concern::None;
}

} // namespace feedbench
