import numpy as np
from sklearn.kernel_approximation import Nystroem
from sklearn.linear_model import Ridge

from bitface.faces.occlusion.classifier import (
    COMPONENTS,
    GAMMA,
    PENALTY,
    SUPPORT_VECTORS,
    PatchSVM,
)


def test_the_scores_are_scikit_learns_ridge_on_nystroem_features():
    rng = np.random.default_rng(0)
    features = rng.standard_normal((1100, COMPONENTS), np.float32)  # So that PCA loses nothing.
    targets = np.sign(features[:, :3] + 0.5)
    train, test = features[:1000], features[1000:]
    kernel = Nystroem(gamma=GAMMA / train.var(axis=0).sum(), n_components=SUPPORT_VECTORS)
    kernel.fit(train[-SUPPORT_VECTORS:])
    ridge = Ridge(PENALTY * len(train)).fit(kernel.transform(train), targets[:1000])
    scores = PatchSVM.train(train, targets[:1000], rng).scores(test)
    np.testing.assert_allclose(scores, ridge.predict(kernel.transform(test)), atol=0.03)
